"""BLAS at the level of the call: one modelled product for each element type, whose adjoint is BLAS too.

A front end says how its library is called, and defines that library's entry points by `ad.blas.gemm.K`, `gemv.K`,
`dot.K` and `nrm2.K` of blas.ll, where `K` is BLAS's letter for the element type.
"""

from dataclasses import dataclass
from importlib.resources import files
from string import Template

from ad_ir.ir.primitives import Failure
from ad_ir.passes import CallModel, Product


@dataclass(frozen=True)
class Kind:
    letter: str
    bits: int
    """Of each float."""

    is_complex: bool

    @property
    def float_type(self) -> str:
        return "float" if self.bits == 32 else "double"

    def instantiate(self, template: str) -> str:
        real, parts = self.float_type, 1 + self.is_complex
        return Template(template).substitute(
            K=self.letter,
            CODE=ord(self.letter),
            T=real,
            S=f"f{self.bits}",
            E=f"[2 x {real}]" if self.is_complex else real,
            PARTS=parts,
            BYTES=parts * self.bits // 8,
            ONE=f"[{real} 1.0, {real} 0.0]" if self.is_complex else "1.0",
            MINUS_ZERO=f"[{real} -0.0, {real} -0.0]" if self.is_complex else "-0.0",
            ADJOINT=3 if self.is_complex else 1,
            OUT_OF_MEMORY=Failure.OUT_OF_MEMORY.value,
        )


KINDS = (Kind("s", 32, False), Kind("d", 64, False), Kind("c", 32, True), Kind("z", 64, True))


@dataclass(frozen=True)
class Library:
    """Instructions that call a library's real routines, on column-major matrices. blas.ll names what they may use.

    They are text rather than functions, so that the calls stand in the modelled body itself.
    """

    gemm: str
    gemv: str
    dot: str
    nrm2: str


def definitions(library: Library) -> str:
    """IR for every kind. The caller adds the declarations that `library` needs."""
    common = Template(_read("blas.ll")).safe_substitute(
        GEMM=library.gemm, GEMV=library.gemv, DOT=library.dot, NRM2=library.nrm2
    )
    parts = [
        kind.instantiate(common + _read("blas_complex.ll" if kind.is_complex else "blas_real.ll")) for kind in KINDS
    ]
    return "\n".join([*parts, _DECLARATIONS])


def _read(file: str) -> str:
    return files(__package__).joinpath(file).read_text()


_DECLARATIONS = """
declare ptr @ad.allocate(i64)
declare void @ad.fail(i32)
declare ptr @malloc(i64)
declare void @free(ptr)
declare i1 @llvm.is.constant.f32(float)
declare i1 @llvm.is.constant.f64(double)
declare i64 @llvm.abs.i64(i64, i1)
declare i64 @llvm.smin.i64(i64, i64)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
""" + "".join(
    f"declare {type_} @ad.{name}.{suffix}({', '.join([type_] * operands)}) nounwind willreturn memory(none)\n"
    for name, operands in (("attach", 2), ("product", 2), ("stop", 1))
    for type_, suffix in (("float", "f32"), ("double", "f64"))
)

_A, _B, _C = 5, 9, 12  # the positions of the matrices among the product's parameters

MODELS: dict[str, CallModel] = {
    f"ad.blas.add_product.{kind.letter}": CallModel(
        reads=(_A, _B, _C),
        writes=(_C,),
        product=Product(
            output=_C,
            factors=(_A, _B),
            element=kind.float_type,
            transposes=(f"ad.blas.adjoint_of_a.{kind.letter}", f"ad.blas.adjoint_of_b.{kind.letter}"),
        ),
    )
    for kind in KINDS
}
