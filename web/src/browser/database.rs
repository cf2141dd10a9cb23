//! The browser's IndexedDB, as records of bytes by key.

use std::collections::BTreeMap;

use js_sys::{Array, Function, Object, Promise, Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{IdbDatabase, IdbRequest, IdbTransaction};

use super::dom::window;
use crate::folder::Bytes;
use crate::ledger::Batch;

const NAME: &str = "caldoria";
const STORE: &str = "files";

// What web-sys has only as unstable.
#[wasm_bindgen]
extern "C" {
    #[derive(Clone)]
    pub type Database;

    #[wasm_bindgen(method, catch)]
    fn transaction(
        this: &Database,
        store: &str,
        mode: &str,
        options: &Object,
    ) -> Result<IdbTransaction, JsValue>;

    type Committable;

    #[wasm_bindgen(method, catch)]
    fn commit(this: &Committable) -> Result<(), JsValue>;
}

fn outcome(mut listen: impl FnMut(Option<&Function>, Option<&Function>)) -> JsFuture {
    Promise::new(&mut |succeed, fail| listen(Some(&succeed), Some(&fail))).into()
}

async fn answer(request: &IdbRequest) -> Result<JsValue, JsValue> {
    outcome(|succeed, fail| {
        request.set_onsuccess(succeed);
        request.set_onerror(fail);
    })
    .await?;
    request.result()
}

impl Database {
    pub async fn open() -> Result<Self, JsValue> {
        let request = window().indexed_db()?.ok_or(JsValue::NULL)?.open(NAME)?;
        let opening = request.clone();
        let create = Closure::once_into_js(move || {
            opening.result()?.unchecked_into::<IdbDatabase>().create_object_store(STORE).map(drop)
        });
        request.set_onupgradeneeded(Some(create.unchecked_ref()));
        Ok(answer(&request).await?.unchecked_into())
    }

    pub async fn read(&self) -> Result<BTreeMap<String, Bytes>, JsValue> {
        let store = self.transaction(STORE, "readonly", &Object::new())?.object_store(STORE)?;
        let (keys, values) = (store.get_all_keys()?, store.get_all()?);
        let values: Array = answer(&values).await?.unchecked_into();
        let record = |(key, value): (JsValue, JsValue)| {
            Some((key.as_string()?, value.dyn_ref::<Uint8Array>()?.to_vec().into()))
        };
        let keys: Array = keys.result()?.unchecked_into();
        Ok(keys.iter().zip(values.iter()).filter_map(record).collect())
    }

    /// All of it or none. It is sent at once, so that it outlives a tab that is closing, and is on
    /// the disk when the result comes.
    pub fn write(&self, batch: &Batch) -> impl Future<Output = Result<(), JsValue>> + use<> {
        let sent = self.send(batch);
        async {
            let (transaction, end) = sent?;
            end.await.map(drop).map_err(|_| transaction.error().into())
        }
    }

    fn send(&self, batch: &Batch) -> Result<(IdbTransaction, JsFuture), JsValue> {
        let options = Object::new();
        Reflect::set(&options, &"durability".into(), &"strict".into())?;
        let transaction = self.transaction(STORE, "readwrite", &options)?;
        let store = transaction.object_store(STORE)?;
        let fill = || {
            for key in &batch.delete {
                store.delete(&key.into())?;
            }
            for (key, bytes) in &batch.put {
                store.put_with_key(&Uint8Array::from(&**bytes), &key.into())?;
            }
            transaction.unchecked_ref::<Committable>().commit()
        };
        fill().inspect_err(|_| _ = transaction.abort())?;
        let end = outcome(|succeed, fail| {
            transaction.set_oncomplete(succeed);
            transaction.set_onabort(fail);
        });
        Ok((transaction, end))
    }
}
