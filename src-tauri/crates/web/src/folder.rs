//! The game's files, kept by `ui/src/shell/web/files.ts`.

use js_sys::{Array, JsString};
use sttt_game::{Change, FILE_LIMIT, Folder, StorageError};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const FILES: &str = r#"
export type Change =
  | [kind: "write", name: string, text: string]
  | [kind: "rename", from: string, to: string]
  | [kind: "remove", name: string];

export interface Files {
  list(): Promise<string[]>;
  read(name: string): Promise<string | undefined>;
  /** Makes all of them or none, and is kept once they are committed. */
  apply(changes: Change[]): Promise<void>;
}"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Files")]
    pub type Files;

    #[wasm_bindgen(method, catch, js_name = list)]
    async fn names(this: &Files) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = read)]
    async fn text(this: &Files, name: &str) -> Result<JsValue, JsValue>;

    #[wasm_bindgen(method, catch, js_name = apply)]
    async fn commit(this: &Files, changes: Array) -> Result<(), JsValue>;
}

impl Folder for Files {
    /// `files.ts` has already taken the files from any other tab.
    fn claim(&self) -> bool {
        true
    }

    async fn list(&self) -> Result<Vec<String>, StorageError> {
        let names = Array::from(&self.names().await.map_err(refused)?);
        Ok(names.iter().filter_map(|name| name.as_string()).collect())
    }

    async fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        match self.text(name).await.map_err(refused)?.dyn_into::<JsString>() {
            Ok(text) if u64::from(text.length()) > FILE_LIMIT => Err(StorageError::TooLarge),
            text => Ok(text.ok().map(|text| String::from(text).into())),
        }
    }

    async fn apply(&self, changes: Vec<Change>) -> Result<(), StorageError> {
        let entry = |change| match change {
            Change::Write { name, text } => Array::of3(&"write".into(), &name.into(), &text.into()),
            Change::Rename { from, to } => Array::of3(&"rename".into(), &from.into(), &to.into()),
            Change::Remove { name } => Array::of2(&"remove".into(), &name.into()),
        };
        self.commit(changes.into_iter().map(entry).collect()).await.map_err(refused)
    }
}

fn refused(error: JsValue) -> StorageError {
    StorageError::Io(format!("{error:?}"))
}
