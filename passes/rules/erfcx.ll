; A template: see support.py.

; The derivative of z = erfcx(x), which is 2 x z - 2 / sqrt(pi). That cancels on the right. There z is
; 1 / (sqrt(pi) (x + t)), for the continued fraction t = (1/2) / (x + 1 / (x + (3/2) / ...)), which makes it -2 t z.
; The fraction has a fixed depth, so that its own derivative is right too.
define linkonce_odr $T @ad.erfcx_slope.$S($T %x, $T %z) $PURE {
entry:
  %twice = fadd $T %z, %z
  %far = fcmp ogt $T %x, $(3)
  br i1 %far, label %fraction, label %near
near:
  %product = fmul $T %twice, %x
  %difference = fsub $T %product, $(2 / sqrt(pi))
  ret $T %difference
fraction:
  %k = phi i32 [ 40, %entry ], [ %k.next, %fraction ]
  %tail = phi $T [ $(0), %entry ], [ %t, %fraction ]
  %k.real = sitofp i32 %k to $T
  %numerator = fmul $T %k.real, $(0.5)
  %denominator = fadd $T %x, %tail
  %t = fdiv $T %numerator, %denominator
  %k.next = sub i32 %k, 1
  %more = icmp sgt i32 %k.next, 0
  br i1 %more, label %fraction, label %done
done:
  %size = fmul $T %twice, %t
  %result = fneg $T %size
  ret $T %result
}
