//! Splits the engine into the functions that a first visit runs, and the rest.
//!
//! The rest imports all that it shares from the first part, and writes its functions into new slots
//! at the end of their table. In the first part each is a stub, which has the rest linked and then
//! calls its slot. So any choice of functions gives the same answers, and only the waiting differs.

use std::collections::BTreeSet;

use anyhow::{Context, Result};
use walrus::ir::Value;
use walrus::{
    ConstExpr, ElementItems, ElementKind, ExportItem, FunctionBuilder, FunctionId, FunctionKind,
    GlobalKind, ImportedFunction, Module, ModuleConfig, passes::gc,
};

/// The name by which web/site/worker.js hands the first part to the rest.
const FIRST: &str = "first";

/// A function of fewer instructions is hardly longer than a stub.
const LEAST_MOVED: u64 = 24;

pub(super) fn split(engine: &[u8], needed: &BTreeSet<usize>) -> Result<[Vec<u8>; 2]> {
    let parse = || ModuleConfig::new().generate_producers_section(false).parse(engine);
    let (mut first, mut rest) = (parse()?, parse()?);
    let moved = |module: &Module| -> Vec<_> {
        let large = module.funcs.iter_local().filter(|(_, it)| it.size() >= LEAST_MOVED);
        large.map(|(id, _)| id).filter(|id| !needed.contains(&id.index())).collect()
    };
    let (stubbed, kept) = (moved(&first), moved(&rest));
    let first_slot = leave_stubs(&mut first, &stubbed)?;
    keep_only(&mut rest, kept, first_slot)?;

    let wanted: BTreeSet<_> = rest.imports.iter().map(|it| it.name.clone()).collect();
    for (name, item) in shareable(&first).into_iter().filter(|(name, _)| wanted.contains(name)) {
        first.exports.add(&name, item);
    }
    gc::run(&mut first);
    Ok([first.emit_wasm(), rest.emit_wasm()])
}

/// Everything that the parts may share, under names that are the same in both.
fn shareable(module: &Module) -> Vec<(String, ExportItem)> {
    let named = |kind: &str, index: usize, item| (format!("{kind}{index}"), item);
    let functions = module.funcs.iter().map(|it| named("", it.id().index(), it.id().into()));
    let globals = module.globals.iter().map(|it| named("g", it.id().index(), it.id().into()));
    let tables = module.tables.iter().map(|it| named("t", it.id().index(), it.id().into()));
    let memories = module.memories.iter().map(|it| named("m", it.id().index(), it.id().into()));
    functions.chain(globals).chain(tables).chain(memories).collect()
}

/// Returns the first of the new slots.
fn leave_stubs(module: &mut Module, functions: &[FunctionId]) -> Result<i32> {
    let link_rest = module.exports.get_func("link_rest")?;
    let table = module.tables.iter_mut().next().context("the engine has no table")?;
    let first_slot = i32::try_from(table.initial)?;
    (table.initial, table.maximum) = (table.initial + functions.len() as u64, None);
    for (slot, &id) in (first_slot..).zip(functions) {
        let function = module.funcs.get_mut(id);
        let ty = module.types.get(function.ty()).clone();
        let arguments: Vec<_> = ty.params().iter().map(|&it| module.locals.add(it)).collect();
        let mut stub = FunctionBuilder::new(&mut module.types, ty.params(), ty.results());
        let mut body = stub.func_body();
        body.call(link_rest);
        for &argument in &arguments {
            body.local_get(argument);
        }
        body.i32_const(slot).call_indirect(ty.id(), table.id());
        function.kind = FunctionKind::Local(stub.local_func(arguments));
    }
    Ok(first_slot)
}

fn keep_only(module: &mut Module, functions: Vec<FunctionId>, first_slot: i32) -> Result<()> {
    (module.imports, module.exports, module.data, module.elements) = Default::default();
    module.start = None;
    for (name, item) in shareable(module) {
        match item {
            ExportItem::Function(id) if functions.contains(&id) => {}
            ExportItem::Function(id) => {
                let (import, function) =
                    (module.imports.add(FIRST, &name, id), module.funcs.get_mut(id));
                function.kind =
                    FunctionKind::Import(ImportedFunction { import, ty: function.ty() });
            }
            ExportItem::Global(id) => {
                module.globals.get_mut(id).kind =
                    GlobalKind::Import(module.imports.add(FIRST, &name, id));
            }
            ExportItem::Table(id) => {
                let table = module.tables.get_mut(id);
                (table.import, table.maximum) = (Some(module.imports.add(FIRST, &name, id)), None);
                table.elem_segments.clear();
            }
            ExportItem::Memory(id) => {
                let memory = module.memories.get_mut(id);
                memory.import = Some(module.imports.add(FIRST, &name, id));
                memory.data_segments.clear();
            }
            ExportItem::Tag(_) => {}
        }
    }
    let table = module.tables.iter_mut().next().context("the engine has no table")?;
    let offset = ConstExpr::Value(Value::I32(first_slot));
    let slots = ElementKind::Active { table: table.id(), offset };
    table.elem_segments.insert(module.elements.add(slots, ElementItems::Functions(functions)));
    gc::run(module);
    Ok(())
}
