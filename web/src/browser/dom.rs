//! Short ways to the document. Nothing here writes markup, so a player's text stays text.

use std::time::Duration;

use wasm_bindgen::prelude::{Closure, JsCast, JsValue};
use web_sys::{
    AddEventListenerOptions, Document, DocumentFragment, Element, Event, EventTarget, HtmlElement,
    HtmlInputElement, HtmlOptionElement, HtmlTemplateElement, Window,
};

use super::{Page, update};

pub fn window() -> Window {
    web_sys::window().expect("the page has a window")
}

pub fn document() -> Document {
    window().document().expect("the page has a document")
}

pub fn root() -> Element {
    document().document_element().expect("the document has an element")
}

pub fn find(selector: &str) -> HtmlElement {
    part(&root(), selector)
}

pub fn part(parent: &Element, selector: &str) -> HtmlElement {
    let found = parent.query_selector(selector).ok().flatten();
    found.unwrap_or_else(|| panic!("index.html has no {selector}")).unchecked_into()
}

pub fn all(parent: &Element, selector: &str) -> Vec<HtmlElement> {
    let nodes = parent.query_selector_all(selector).expect("a sound selector");
    (0..nodes.length()).filter_map(|index| Some(nodes.get(index)?.unchecked_into())).collect()
}

/// An input, a list or a text area, which all have its `value`.
pub fn field(selector: &str) -> HtmlInputElement {
    find(selector).unchecked_into()
}

/// Leaves the same text alone, or a screen reader would say it again.
pub fn set_text(selector: &str, text: &str) {
    let element = find(selector);
    if element.text_content().as_deref() != Some(text) {
        element.set_text_content(Some(text));
    }
}

pub fn set(element: &Element, attribute: &str, value: &str) {
    element.set_attribute(attribute, value).expect("a sound name");
}

/// Adds a copy of a template to `parent`, and gives its first element.
pub fn add_copy(parent: &Element, template: &str) -> Element {
    let content = find(template).unchecked_into::<HtmlTemplateElement>().content();
    let copy = document().import_node_with_deep(&content, true).expect("a fragment");
    let first = copy.unchecked_ref::<DocumentFragment>().first_element_child();
    parent.append_child(&copy).expect("a fragment");
    first.expect("a template has an element")
}

pub fn add_item(list: &Element, text: &str) -> Element {
    let item = document().create_element("li").expect("a sound name");
    item.set_text_content(Some(text));
    list.append_child(&item).expect("a new element");
    item
}

pub fn empty(element: &Element) {
    element.set_text_content(None);
}

/// Each option is a value and its words.
pub fn set_options(list: &str, options: impl IntoIterator<Item = (String, String)>, chosen: &str) {
    let list = field(list);
    empty(&list);
    for (value, words) in options {
        let option = HtmlOptionElement::new_with_text_and_value(&words, &value);
        option.and_then(|it| list.append_child(&it)).expect("a new element");
    }
    list.set_value(chosen);
}

/// The nearest element of this kind around the one that an event befell.
pub fn around(event: &Event, selector: &str) -> Option<HtmlElement> {
    let target: Element = event.target()?.dyn_into().ok()?;
    Some(target.closest(selector).ok()??.unchecked_into())
}

pub fn on<E: JsCast + 'static>(target: &EventTarget, name: &str, handle: fn(&mut Page, &E)) {
    let listener = move |event: Event| _ = update(|page| handle(page, event.unchecked_ref()));
    let listener = Closure::<dyn Fn(Event)>::new(listener).into_js_value();
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    target
        .add_event_listener_with_callback_and_add_event_listener_options(
            name,
            listener.unchecked_ref(),
            &options,
        )
        .expect("a function");
}

pub fn on_click(selector: &str, handle: fn(&mut Page, &Event)) {
    on(&find(selector), "click", handle);
}

/// The browser's name for what went wrong, such as `QuotaExceededError`.
pub fn name_of(error: &JsValue) -> String {
    let name = js_sys::Reflect::get(error, &"name".into()).ok();
    name.and_then(|it| it.as_string()).unwrap_or_default()
}

pub fn random_number() -> u32 {
    (js_sys::Math::random() * f64::from(u32::MAX)) as u32
}

/// At most one call to come.
#[derive(Default)]
pub struct Timer(Option<(i32, Closure<dyn Fn()>)>);

impl Timer {
    /// Replaces any earlier call. With no delay, there is none.
    pub fn set(&mut self, delay: Option<Duration>, call: fn(&mut Page)) {
        if let Some((handle, _)) = self.0.take() {
            window().clear_timeout_with_handle(handle);
        }
        self.0 = delay.and_then(|delay| {
            let callback = Closure::<dyn Fn()>::new(move || _ = update(call));
            let handle = window().set_timeout_with_callback_and_timeout_and_arguments_0(
                callback.as_ref().unchecked_ref(),
                delay.as_micros().div_ceil(1000) as i32,
            );
            Some((handle.ok()?, callback))
        });
    }
}
