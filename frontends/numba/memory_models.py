"""Models of numba's reference-counted allocator."""

from importlib.resources import files

from ad_ir.passes import Allocation, CallModel, Transfer

_MEMINFO_BYTES = 48

_FIXED = {
    "alloc": "",
    "alloc_safe": "",
    "alloc_aligned": ", i32 %alignment",
    "alloc_safe_aligned": ", i32 %alignment",
    "alloc_dtor": ", ptr %destructor",
    "alloc_dtor_safe": ", ptr %destructor",
}
_MOVABLE = {"new_varsize": "", "new_varsize_dtor": ", ptr %destructor"}
"""The functions that make a meminfo and its data, with their parameters after the size."""


def _constructor(name: str, parameters: str, data: str) -> str:
    return f"""
define linkonce_odr ptr @NRT_MemInfo_{name}(i64 %size{parameters}) {{
  %meminfo = call ptr @ad.original.NRT_MemInfo_{name}(i64 %size{parameters})
  %failed = icmp eq ptr %meminfo, null
  br i1 %failed, label %done, label %made
made:
  %data = call ptr @ad.nrt.{data}(ptr %meminfo, i64 %size)
  %field = getelementptr i8, ptr %meminfo, i64 24
  store ptr %data, ptr %field
  br label %done
done:
  ret ptr %meminfo
}}
declare noalias ptr @ad.original.NRT_MemInfo_{name}(i64 %size{parameters}) nounwind
"""


SUBSTITUTES = "".join(
    [
        files(__package__).joinpath("memory.ll").read_text(),
        *(_constructor(*item, "data") for item in _FIXED.items()),
        *(_constructor(*item, "movable_data") for item in _MOVABLE.items()),
    ]
)

_MEMINFO = CallModel(allocates=Allocation(size=(), unit=_MEMINFO_BYTES, transient=True))
_MOVABLE_DATA = Allocation(size=(1,), transient=True)

MODELS: dict[str, CallModel] = {
    **{f"NRT_MemInfo_{name}": _MEMINFO for name in _FIXED | _MOVABLE},
    "ad.nrt.data": CallModel(allocates=Allocation(size=(1,), counted_by=("NRT_incref", "NRT_decref"))),
    "ad.nrt.movable_data": CallModel(allocates=_MOVABLE_DATA),
    "ad.nrt.moved_data": CallModel(allocates=_MOVABLE_DATA, transfer=Transfer(None, 2, 3)),
    "NRT_MemInfo_varsize_alloc": CallModel(allocates=_MOVABLE_DATA),
    "NRT_MemInfo_varsize_free": CallModel(inert=True),
    "NRT_incref": CallModel(inert=True),
    "NRT_decref": CallModel(inert=True),
    "NRT_Allocate": CallModel(allocates=Allocation(size=(0,), transient=True)),
    "NRT_Free": CallModel(inert=True),
    "malloc": CallModel(allocates=Allocation(size=(0,))),
    "free": CallModel(frees=0),
}
