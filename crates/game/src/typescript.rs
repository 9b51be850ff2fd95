//! Writes the page's types from the Rust ones, and fails when the file on disk is stale.

use std::collections::BTreeMap;

use ts_rs::{Config, TS, TypeVisitor};

use crate::{
    Added, ImportError, ImportRefusal, Reply, Request, WorksheetChoice, WorksheetError, WriteError,
};

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_none() {
            return;
        }
        let name = T::ident(&self.config);
        let declaration = T::docs().unwrap_or_default() + &T::decl(&self.config);
        match self.by_name.insert(name.clone(), declaration.clone()) {
            None => T::visit_dependencies(self),
            Some(earlier) => assert_eq!(earlier, declaration, "two types are called {name}"),
        }
    }
}

#[test]
fn the_pages_types_are_those_of_the_game() {
    let mut types = Declarations {
        config: Config::new().with_large_int("number"),
        by_name: BTreeMap::new(),
    };
    types.visit::<Request>();
    types.visit::<Reply>();
    types.visit::<Added>();
    types.visit::<ImportError>();
    types.visit::<ImportRefusal>();
    types.visit::<WriteError>();
    types.visit::<WorksheetChoice>();
    types.visit::<WorksheetError>();
    let body: Vec<String> = types.by_name.into_values().collect();
    let body: Vec<&str> = body
        .iter()
        .flat_map(|text| text.lines().chain([""]))
        .map(str::trim_end)
        .collect();
    let fresh = format!(
        "// Written by `UPDATE_TYPES=1 cargo test -p lights-out-game --lib`. Do not edit.\n\n\
         declare namespace Rust {{\n\n{}\n}}\n",
        body.join("\n"),
    );

    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../ui/rust.d.ts");
    if std::env::var_os("UPDATE_TYPES").is_some() {
        std::fs::write(path, &fresh).unwrap();
    }
    let on_disk = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    assert!(
        on_disk == fresh,
        "ui/rust.d.ts is stale; its first line says how to rewrite it"
    );
}
