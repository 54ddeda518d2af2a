//! A function of the program that embeds the game, as scripts call it.

use mlua::{Lua, LuaSerdeExt, Value, Variadic};

use super::Handle;
use crate::pack::Function;

const CALL_FUEL: u64 = 100;

pub(super) fn wrap(
    lua: &Lua,
    handle: Handle,
    name: &str,
    function: Function,
) -> mlua::Result<Value> {
    let name = name.to_owned();
    let call = lua.create_function(move |lua, arguments: Variadic<Value>| {
        handle.charge(CALL_FUEL)?;
        let arguments = arguments.iter().map(plain).collect::<Result<_, _>>();
        let result = arguments.and_then(&*function);
        let result = result.map_err(|why| mlua::Error::runtime(format!("{name}: {why}")))?;
        let nil_for_none = mlua::serde::SerializeOptions::new()
            .serialize_unit_to_null(false)
            .set_array_metatable(false);
        lua.to_value_with(&result, nil_for_none)
    });
    call.map(Value::Function)
}

/// No table crosses, since a script could make one that takes without end to copy.
fn plain(value: &Value) -> Result<serde_json::Value, String> {
    match value {
        Value::Nil
        | Value::Boolean(_)
        | Value::Integer(_)
        | Value::Number(_)
        | Value::String(_) => serde_json::to_value(value).map_err(|error| error.to_string()),
        other => {
            Err(format!("it takes numbers, strings and booleans, but got a {}", other.type_name()))
        }
    }
}
