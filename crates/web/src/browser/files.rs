//! Files, text and links on their way in and out of the browser.

use dayseed_art::Picture;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, File, FilePropertyBag, HtmlAnchorElement, ShareData, Url};

use super::{canvas::Canvas, dom};

pub fn file(name: &str, media_type: &str, contents: &JsValue) -> Option<File> {
    let options = FilePropertyBag::new();
    options.set_type(media_type);
    File::new_with_blob_sequence_and_options(&Array::of1(contents), name, &options).ok()
}

pub fn from_bytes(name: &str, bytes: &[u8]) -> Option<File> {
    file(name, "application/octet-stream", &Uint8Array::from(bytes))
}

pub async fn png(name: String, picture: Picture) -> Option<File> {
    let mut canvas = Canvas::detached(picture.size, true);
    canvas.paint(&picture);
    let blob =
        Promise::new(&mut |resolve, _| drop(canvas.element().to_blob(&resolve))).await.ok()?;
    file(&name, "image/png", &blob)
}

/// Reads at most one byte more than `limit`: enough to refuse a huge file without loading it.
pub async fn read_up_to(file: File, limit: usize) -> Option<Vec<u8>> {
    let start: Blob = file.slice_with_i32_and_i32(0, limit as i32 + 1).ok()?;
    Some(Uint8Array::new(&start.array_buffer().await.ok()?).to_vec())
}

pub fn download(file: &File) -> Option<()> {
    let link: HtmlAnchorElement = dom::document().create_element("a").ok()?.unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(file).ok()?);
    link.set_download(&file.name());
    link.click();
    Some(())
}

pub fn can_copy() -> bool {
    dom::has(&dom::window().navigator(), "clipboard")
}

/// Whether the text really reached the clipboard.
pub async fn copy(text: String) -> bool {
    dom::window().navigator().clipboard().write_text(&text).await.is_ok()
}

pub fn can_share() -> bool {
    dom::has(&dom::window().navigator(), "share")
}

/// Opens the system's share sheet, which tells the player itself how that went.
pub async fn share(text: String, picture: Option<File>) {
    let navigator = dom::window().navigator();
    let mut data = ShareData::new();
    if let Some(picture) = picture {
        data.set_files(&Array::of1(&picture));
        if !(dom::has(&navigator, "canShare") && navigator.can_share_with_data(&data)) {
            data = ShareData::new();
        }
    }
    data.set_text(&text);
    navigator.share_with_data(&data).await.ok();
}
