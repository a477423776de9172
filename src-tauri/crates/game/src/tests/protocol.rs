//! Keeps the UI's types the same as the Rust ones.

use std::collections::BTreeMap;
use std::{env, fs};

use ts_rs::{TS, TypeVisitor};

use crate::{Action, Frame};

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../ui/src/protocol.ts");

/// The TypeScript of each type that has been reached, by name.
#[derive(Default)]
struct Declarations(BTreeMap<String, String>);

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        // Only derived types have a path; the others are built into TypeScript.
        if T::output_path().is_none() {
            return;
        }
        let declaration = format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl());
        match self.0.insert(T::ident(), declaration.clone()) {
            Some(known) => assert_eq!(known, declaration, "two types share a name"),
            None => T::visit_dependencies(self),
        }
    }
}

#[test]
fn the_ui_has_the_current_types() {
    let mut declarations = Declarations::default();
    declarations.visit::<Action>();
    declarations.visit::<Frame>();
    let header =
        "// Generated from the Rust types: see docs/contributing.md. Do not edit.\n".to_owned();
    let expected = [header].into_iter().chain(declarations.0.into_values()).collect::<Vec<_>>();
    let expected = expected.join("\n");

    if env::var_os("STTT_WRITE_PROTOCOL").is_some() {
        fs::write(PATH, &expected).unwrap();
    }
    let actual = fs::read_to_string(PATH).unwrap().replace("\r\n", "\n");
    assert!(
        actual == expected,
        "ui/src/protocol.ts is out of date: run this test with STTT_WRITE_PROTOCOL=1"
    );
}
