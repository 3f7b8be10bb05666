//! Runs the engine through a first visit, to learn what one needs.

use std::collections::BTreeSet;
use std::fs;

use anyhow::Result;
use walrus::ir::Value;
use walrus::{ConstExpr, Module, ValType};

use crate::shell::{empty_folder, run};

const FOLDER: &str = "target/rehearsal";

pub(super) struct Rehearsal {
    /// The indices of the functions that ran.
    pub(super) functions: BTreeSet<usize>,
    /// The welcome's words in each language, as JSON.
    pub(super) first_words: String,
}

impl Rehearsal {
    pub(super) fn of(engine: &[u8]) -> Result<Self> {
        empty_folder(FOLDER)?;
        fs::write(format!("{FOLDER}/engine.wasm"), with_flags(engine)?)?;
        run(&format!("node xtask/rehearse.js {FOLDER}"))?;
        let read = |name| fs::read_to_string(format!("{FOLDER}/{name}"));
        let functions = read("functions.txt")?.lines().map(str::parse).collect::<Result<_, _>>()?;
        Ok(Self { functions, first_words: read("first-words.json")? })
    }
}

/// Each function sets a flag of its own, which is exported under the function's index.
fn with_flags(engine: &[u8]) -> Result<Vec<u8>> {
    let mut module = Module::from_buffer(engine)?;
    for (id, function) in module.funcs.iter_local_mut() {
        let unset = ConstExpr::Value(Value::I32(0));
        let flag = module.globals.add_local(ValType::I32, true, false, unset);
        module.exports.add(&id.index().to_string(), flag);
        function.builder_mut().func_body().const_at(0, Value::I32(1)).global_set_at(1, flag);
    }
    Ok(module.emit_wasm())
}
