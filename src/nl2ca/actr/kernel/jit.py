"""Lets compiled functions share all the tables through one pointer.

Numba would pass a tuple of arrays as hundreds of arguments, which makes both compiling and running several times
slower. Here `m` points to a directory with each table's address and shape, and `m.cells` is an ordinary array.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from llvmlite import ir
from numba import from_dtype, njit, types
from numba.core.typing.templates import AttributeTemplate
from numba.extending import infer_getattr, intrinsic, lower_getattr_generic, models, register_model
from numba.np.arrayobj import populate_array

from nl2ca.actr.kernel.layout import TABLES

Machine = Any
Function = TypeVar("Function", bound=Callable)
OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}  # no reference counts, no exceptions


def _once(function: Function, forceinline: bool) -> Function:
    """`register_jitable` would compile it again for each kind of caller, and `njit` alone for each constant."""
    dispatcher = njit(no_cpython_wrapper=True, forceinline=forceinline, **OPTIONS)(function)
    template = dispatcher.get_call_template
    dispatcher.get_call_template = lambda arguments, keywords: template([*map(types.unliteral, arguments)], keywords)
    return dispatcher


def compiled(function: Function) -> Function:
    return _once(function, forceinline=False)


def inlined(function: Function) -> Function:
    """For small functions that run several times in each firing."""
    return _once(function, forceinline=True)


class _MachineType(types.Type):
    pass


register_model(_MachineType)(models.OpaqueModel)
_MACHINE = _MachineType("nl2ca.Machine")
_TYPES = {
    name: types.Array(from_dtype(element), dimensions, "C") if dimensions else from_dtype(element)
    for name, (element, dimensions) in TABLES.items()
}


@infer_getattr
class _Tables(AttributeTemplate):
    key = _MachineType

    def generic_resolve(self, machine: Any, name: str) -> Any:
        return _TYPES.get(name)


@lower_getattr_generic(_MachineType)
def _load_table(context: Any, builder: Any, machine: Any, pointer: Any, name: str) -> Any:
    kind, (element, dimensions) = _TYPES[name], TABLES[name]
    word = context.get_value_type(types.int64)
    directory, first = builder.bitcast(pointer, word.as_pointer()), 3 * list(TABLES).index(name)
    address, *shape = loads = [builder.load(builder.gep(directory, [word(first + i)])) for i in range(1 + dimensions)]
    for load in loads:  # only Python changes the directory, between calls
        load.set_metadata("invariant.load", builder.module.add_metadata([]))
    if not dimensions:
        return builder.inttoptr(address, context.get_value_type(kind))
    array, size = context.make_array(kind)(context, builder), word(element.itemsize)
    strides = [size] if dimensions == 1 else [builder.mul(shape[1], size), size]
    populate_array(array, builder.inttoptr(address, array.data.type), shape, strides, size, meminfo=None)
    return array._getvalue()


@intrinsic
def machine_at(typing_context: Any, address: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.inttoptr(arguments[0], context.get_value_type(_MACHINE))

    return _MACHINE(types.int64), generate


@intrinsic
def call_at(typing_context: Any, address: Any, argument: Any) -> Any:
    """Call a C function that takes a whole number and gives a float."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = ir.FunctionType(ir.DoubleType(), [ir.IntType(64)])
        return builder.call(builder.inttoptr(arguments[0], kind.as_pointer()), [arguments[1]])

    return types.float64(types.int64, types.int64), generate


@intrinsic
def lowest_bit(typing_context: Any, bits: Any) -> Any:
    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], context.get_constant(types.boolean, False))

    return types.int64(types.uint64), generate
