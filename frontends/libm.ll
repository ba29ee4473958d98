; The libm functions with two results, in terms of functions with one. A template: see libm.py.

define linkonce_odr { $T, i32 } @ad.llvm.frexp.$S.i32($T %x) {
  %size = call $T @llvm.fabs.$S($T %x)
  %nonzero = fcmp ogt $T %size, $ZERO
  %finite = fcmp olt $T %size, $INFINITY
  %ordinary = and i1 %nonzero, %finite
  %safe = select i1 %ordinary, $T %x, $T $ONE
  %binade = call i32 @ilogb$LIBM($T %safe)
  %above = add i32 %binade, 1
  %exponent = select i1 %ordinary, i32 %above, i32 0
  %shift = sub i32 0, %exponent
  %fraction = call $T @llvm.ldexp.$S.i32($T %x, i32 %shift)
  %first = insertvalue { $T, i32 } poison, $T %fraction, 0
  %both = insertvalue { $T, i32 } %first, i32 %exponent, 1
  ret { $T, i32 } %both
}

define linkonce_odr $T @frexp$LIBM($T %x, ptr %exponent.out) {
  %both = call { $T, i32 } @ad.llvm.frexp.$S.i32($T %x)
  %fraction = extractvalue { $T, i32 } %both, 0
  %exponent = extractvalue { $T, i32 } %both, 1
  store i32 %exponent, ptr %exponent.out
  ret $T %fraction
}

; The fraction has the sign of x even when it is zero. copysign would give it that, but no slope at an integer.
define linkonce_odr { $T, $T } @ad.llvm.modf.$S($T %x) {
  %whole = call $T @llvm.trunc.$S($T %x)
  %sign = call $T @llvm.copysign.$S($T $ONE, $T %x)
  %negative = fcmp olt $T %sign, $ZERO
  %minuend = select i1 %negative, $T %whole, $T %x
  %subtrahend = select i1 %negative, $T %x, $T %whole
  %distance = fsub $T %minuend, %subtrahend
  %size = call $T @llvm.fabs.$S($T %whole)
  %infinite = fcmp oge $T %size, $INFINITY
  %unsigned = select i1 %infinite, $T $ZERO, $T %distance
  %negated = fneg $T %unsigned
  %fraction = select i1 %negative, $T %negated, $T %unsigned
  %first = insertvalue { $T, $T } poison, $T %fraction, 0
  %both = insertvalue { $T, $T } %first, $T %whole, 1
  ret { $T, $T } %both
}

define linkonce_odr $T @modf$LIBM($T %x, ptr %whole.out) {
  %both = call { $T, $T } @ad.llvm.modf.$S($T %x)
  %fraction = extractvalue { $T, $T } %both, 0
  %whole = extractvalue { $T, $T } %both, 1
  store $T %whole, ptr %whole.out
  ret $T %fraction
}

define linkonce_odr { $T, $T } @ad.llvm.sincos.$S($T %x) {
  %sin = call $T @llvm.sin.$S($T %x)
  %cos = call $T @llvm.cos.$S($T %x)
  %first = insertvalue { $T, $T } poison, $T %sin, 0
  %both = insertvalue { $T, $T } %first, $T %cos, 1
  ret { $T, $T } %both
}

define linkonce_odr void @sincos$LIBM($T %x, ptr %sin.out, ptr %cos.out) {
  %sin = call $T @llvm.sin.$S($T %x)
  %cos = call $T @llvm.cos.$S($T %x)
  store $T %sin, ptr %sin.out
  store $T %cos, ptr %cos.out
  ret void
}

; C asks for the quotient's sign and its last three bits, which survive reducing x by 8y.
define linkonce_odr $T @remquo$LIBM($T %x, $T %y, ptr %quotient.out) {
  %remainder = call $T @remainder$LIBM($T %x, $T %y)
  %period = call $T @llvm.ldexp.$S.i32($T %y, i32 3)
  %reduced = frem $T %x, %period
  %ratio = fdiv $T %reduced, %y
  %excess = fdiv $T %remainder, %y
  %nearly.whole = fsub $T %ratio, %excess
  %whole = call $T @llvm.rint.$S($T %nearly.whole)
  %defined = fcmp ord $T %whole, $ZERO
  %safe = select i1 %defined, $T %whole, $T $ZERO
  %quotient = fptosi $T %safe to i32
  store i32 %quotient, ptr %quotient.out
  ret $T %remainder
}

; Gamma is negative at -0, and between an odd negative integer and the next one up.
define linkonce_odr $T @lgamma${LIBM}_r($T %x, ptr %sign.out) {
  %result = call $T @lgamma$LIBM($T %x)
  %below = call $T @llvm.floor.$S($T %x)
  %half = call $T @llvm.ldexp.$S.i32($T %below, i32 -1)
  %whole.half = call $T @llvm.floor.$S($T %half)
  %odd = fcmp ogt $T %half, %whole.half
  %between = fcmp ogt $T %x, %below
  %in.odd.gap = and i1 %odd, %between
  %not.below.zero = fcmp oge $T %x, $ZERO
  %flips = or i1 %in.odd.gap, %not.below.zero
  %sign.of.x = call $T @llvm.copysign.$S($T $ONE, $T %x)
  %on.the.left = fcmp olt $T %sign.of.x, $ZERO
  %negative = and i1 %on.the.left, %flips
  %sign = select i1 %negative, i32 -1, i32 1
  store i32 %sign, ptr %sign.out
  ret $T %result
}

declare $T @llvm.copysign.$S($T, $T)
declare $T @llvm.cos.$S($T)
declare $T @llvm.fabs.$S($T)
declare $T @llvm.floor.$S($T)
declare $T @llvm.ldexp.$S.i32($T, i32)
declare $T @llvm.rint.$S($T)
declare $T @llvm.sin.$S($T)
declare $T @llvm.trunc.$S($T)
declare i32 @ilogb$LIBM($T) nounwind willreturn memory(none)
declare $T @lgamma$LIBM($T) nounwind willreturn memory(none)
declare $T @remainder$LIBM($T, $T) nounwind willreturn memory(none)
