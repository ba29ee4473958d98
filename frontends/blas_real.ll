; What blas.ll needs of real elements. blas_complex.ll says what each function does.

define linkonce_odr $E @ad.blas.element.$K(i8 %op, ptr %vector, i64 %index, i64 %step) alwaysinline {
  %offset = mul nsw i64 %index, %step
  %at = getelementptr $E, ptr %vector, i64 %offset
  %x = load $E, ptr %at
  ret $E %x
}

define linkonce_odr $E @ad.blas.add.$K($E %x, $E %y) alwaysinline {
  %sum = fadd $T %x, %y
  ret $E %sum
}

define linkonce_odr $E @ad.blas.multiply.$K($E %x, $E %y) alwaysinline {
  %product = call $T @ad.product.$S($T %x, $T %y)
  ret $E %product
}

define linkonce_odr $T @ad.blas.squared_size.$K($E %x) alwaysinline {
  %square = fmul $T %x, %x
  ret $T %square
}

define linkonce_odr i1 @ad.blas.is_constant.$K($E %x, $T %value) alwaysinline {
  %known = call i1 @llvm.is.constant.$S($T %x)
  %equal = fcmp oeq $T %x, %value
  %both = and i1 %known, %equal
  ret i1 %both
}

define linkonce_odr ptr @ad.blas.acquire.$K(i8 %op, ptr %matrix, i64 %bytes) alwaysinline {
  ret ptr %matrix
}

define linkonce_odr void @ad.blas.release.$K(ptr %acquired, ptr %matrix) alwaysinline {
  ret void
}
