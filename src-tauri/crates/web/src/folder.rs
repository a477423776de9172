//! The game's files, kept by `ui/src/shell/web/files.ts`.

use std::rc::Rc;

use sttt_game::files::{decode, encode};
use sttt_game::portable::Folder;
use sttt_game::{Document, StorageError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const FILES: &str = "
/** Each promise is kept once its change is committed. */
export interface Files {
  read(name: string): Promise<string | undefined>;
  write(name: string, text: string): Promise<void>;
  rename(from: string, to: string): Promise<void>;
  remove(name: string): Promise<void>;
  /** Writes a file, and keeps any that it replaces as `previous`. */
  replace(name: string, previous: string, text: string): Promise<void>;
}";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Files")]
    pub type Files;

    #[wasm_bindgen(method, catch)]
    async fn read(this: &Files, name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn write(this: &Files, name: &str, text: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn rename(this: &Files, from: &str, to: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn remove(this: &Files, name: &str) -> Result<(), JsValue>;

    #[wasm_bindgen(method, catch)]
    async fn replace(this: &Files, name: &str, previous: &str, text: &str) -> Result<(), JsValue>;
}

#[derive(Clone)]
pub(crate) struct BrowserFolder(pub(crate) Rc<Files>);

impl Folder for BrowserFolder {
    async fn read(&self, name: &str) -> Result<Option<Document>, StorageError> {
        let text = self.0.read(name).await.map_err(refused)?.as_string();
        text.map(|text| decode(text.as_bytes())).transpose()
    }

    async fn write(&self, name: &str, document: &Document) -> Result<(), StorageError> {
        self.0.write(name, &encode(document)?).await.map_err(refused)
    }

    async fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        self.0.rename(from, to).await.map_err(refused)
    }

    async fn remove(&self, name: &str) -> Result<(), StorageError> {
        self.0.remove(name).await.map_err(refused)
    }

    /// One transaction in place of three, each of which waits for the disk.
    async fn replace(
        &self,
        name: &str,
        previous: &str,
        document: &Document,
    ) -> Option<Result<(), StorageError>> {
        Some(match encode(document) {
            Ok(text) => self.0.replace(name, previous, &text).await.map_err(refused),
            Err(error) => Err(error),
        })
    }

    /// `files.ts` has already taken the files from any other tab.
    fn claim(&self) -> bool {
        true
    }
}

fn refused(error: JsValue) -> StorageError {
    StorageError::Io(format!("{error:?}"))
}
