//! A folder that the player has let the page read and write.

use js_sys::{Function, IteratorNext, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    File, FileSystemDirectoryHandle, FileSystemFileHandle, FileSystemGetFileOptions,
    FileSystemHandle, FileSystemHandleKind, FileSystemWritableFileStream,
};

use super::dom::window;
use super::transfer::contents;

pub struct Drive(FileSystemDirectoryHandle);

pub struct Entry {
    pub name: String,
    pub is_folder: bool,
}

async fn result<T: JsCast>(promise: Promise) -> Result<T, JsValue> {
    Ok(JsFuture::from(promise).await?.unchecked_into())
}

fn picker() -> Option<Function> {
    Reflect::get(&window(), &"showDirectoryPicker".into()).ok()?.dyn_into().ok()
}

impl Drive {
    pub fn can_be_picked() -> bool {
        picker().is_some()
    }

    pub async fn pick() -> Result<Self, JsValue> {
        let options = Object::new();
        Reflect::set(&options, &"mode".into(), &"readwrite".into())?;
        let picking = picker().ok_or(JsValue::NULL)?.call1(&window(), &options)?;
        result(picking.unchecked_into()).await.map(Self)
    }

    pub fn name(&self) -> String {
        self.0.name()
    }

    pub async fn list(&self) -> Result<Vec<Entry>, JsValue> {
        let (handles, mut entries) = (self.0.values(), Vec::new());
        loop {
            let next: IteratorNext = result(handles.next()?).await?;
            if next.done() {
                return Ok(entries);
            }
            let handle: FileSystemHandle = next.value().unchecked_into();
            let is_folder = handle.kind() == FileSystemHandleKind::Directory;
            entries.push(Entry { name: handle.name(), is_folder });
        }
    }

    /// Its first bytes, up to the limit.
    pub async fn read(&self, name: &str, limit: u32) -> Result<Vec<u8>, JsValue> {
        let handle: FileSystemFileHandle = result(self.0.get_file_handle(name)).await?;
        let file: File = result(handle.get_file()).await?;
        contents(file.slice_with_f64_and_f64(0.0, limit.into())?.unchecked_ref()).await
    }

    /// The browser leaves the old file until the new one is whole. It is then read back.
    pub async fn write(&self, name: &str, bytes: &[u8]) -> Result<(), JsValue> {
        let options = FileSystemGetFileOptions::new();
        options.set_create(true);
        let handle: FileSystemFileHandle =
            result(self.0.get_file_handle_with_options(name, &options)).await?;
        let stream: FileSystemWritableFileStream = result(handle.create_writable()).await?;
        result::<JsValue>(stream.write_with_buffer_source(&Uint8Array::from(bytes))?).await?;
        result::<JsValue>(stream.close()).await?;
        let is_same = self.read(name, bytes.len() as u32 + 1).await? == bytes;
        is_same.then_some(()).ok_or_else(|| js_sys::Error::new("it reads back differently").into())
    }

    pub async fn remove(&self, name: &str) -> Result<(), JsValue> {
        result::<JsValue>(self.0.remove_entry(name)).await.map(drop)
    }
}
