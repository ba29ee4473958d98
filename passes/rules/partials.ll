; Partials that the textbook formula gets slowly or with few right digits. A template: see support.py.

; x ** (y - 1), from z = x ** y by one division, unless z has lost digits to its range.
define linkonce_odr $T @ad.lower_power.$S($T %x, $T %y, $T %z) alwaysinline $PURE {
  %size = call $T @llvm.fabs.$S($T %z)
  %large.enough = fcmp oge $T %size, $(least normal)
  %finite = fcmp olt $T %size, $(infinity)
  %normal = and i1 %large.enough, %finite
  br i1 %normal, label %divide, label %afresh
divide:
  %quotient = fdiv $T %z, %x
  ret $T %quotient
afresh:
  %lower = fsub $T %y, $(1)
  %power = call $T @llvm.pow.$S($T %x, $T %lower)
  ret $T %power
}

define linkonce_odr $T @ad.one_minus_square.$S($T %x) alwaysinline $PURE {
  %below = fsub $T $(1), %x
  %above = fadd $T $(1), %x
  %result = fmul $T %below, %above
  ret $T %result
}

; 1 - tanh(x)**2, as exp(-2|x|) * (1 + |tanh(x)|)**2: no cancellation, overflow or division.
define linkonce_odr $T @ad.sech_squared.$S($T %x, $T %tanh) alwaysinline $PURE {
  %size = call $T @llvm.fabs.$S($T %x)
  %exponent = fmul $T %size, $(-2)
  %decay = call $T @llvm.exp.$S($T %exponent)
  %level = call $T @llvm.fabs.$S($T %tanh)
  %sum = fadd $T %level, $(1)
  %square = fmul $T %sum, %sum
  %result = fmul $T %decay, %square
  ret $T %result
}

; exp(-x*x). exp multiplies the rounding error of the square by x*x, so that error is found, by Dekker's split, and
; taken out. Beyond 128 the result is zero at every width, and the split might overflow.
define linkonce_odr $T @ad.gaussian.$S($T %unbounded) alwaysinline $PURE {
  %size = call $T @llvm.fabs.$S($T %unbounded)
  %far = fcmp ogt $T %size, $(128)
  %x = select i1 %far, $T $(128), $T %size
  %spread = fmul $T %x, $(splitter)
  %excess = fsub $T %spread, %x
  %high = fsub $T %spread, %excess
  %low = fsub $T %x, %high
  %square = fmul $T %x, %x
  %high.square = fmul $T %high, %high
  %high.error = fsub $T %square, %high.square
  %sum = fadd $T %x, %high
  %rest = fmul $T %low, %sum
  %error = fsub $T %high.error, %rest
  %exponent = fneg $T %square
  %rough = call $T @llvm.exp.$S($T %exponent)
  %correction = fmul $T %rough, %error
  %result = fadd $T %rough, %correction
  ret $T %result
}

declare $T @llvm.exp.$S($T)
declare $T @llvm.fabs.$S($T)
declare $T @llvm.pow.$S($T, $T)
