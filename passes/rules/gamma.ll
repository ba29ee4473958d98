; The derivatives of log(gamma(x)). A template: see support.py.

@ad.digamma_weights.$S = linkonce_odr constant [$SHIFT x $T] $(1 / (root + k))
@ad.digamma_series.$S = linkonce_odr constant [$DEGREE x $T] $(divided series)
@ad.zeta_series.$S = linkonce_odr constant [$TERMS x $T] $(B(2k) / (2k)!)

; Reflects by digamma(x) = digamma(1 - x) - pi / tan(pi x), with x reduced exactly before pi rounds it.
define linkonce_odr $T @ad.digamma.$S($T %x) $PURE {
  %negative = fcmp olt $T %x, $(0)
  %mirrored = fsub $T $(1), %x
  %positive = select i1 %negative, $T %mirrored, $T %x
  %direct = call $T @ad.positive_digamma.$S($T %positive)
  br i1 %negative, label %reflect, label %done
done:
  ret $T %direct
reflect:
  %whole = call $T @llvm.rint.$S($T %x)
  %part = fsub $T %x, %whole
  %angle = fmul $T %part, $(pi)
  %tangent = call $T @llvm.tan.$S($T %angle)
  %pole = fdiv $T $(pi), %tangent
  %reflected = fsub $T %direct, %pole
  ret $T %reflected
}

; digamma(x) - digamma(root), by the recurrence and then the asymptotic series, with each pair of terms subtracted
; by hand. Every difference has the factor x - root, so nothing cancels, even at the root.
define linkonce_odr $T @ad.positive_digamma.$S($T %x) $PURE {
entry:
  %rough.offset = fsub $T %x, $(root)
  %offset = fsub $T %rough.offset, $(root's remainder)
  %shifted = fadd $T %x, $(shift)
  %u = fdiv $T $(1), %shifted
  br label %series
series:
  %j = phi i64 [ 0, %entry ], [ %j.next, %series ]
  %horner = phi $T [ $(0), %entry ], [ %horner.next, %series ]
  %coefficient.at = getelementptr $T, ptr @ad.digamma_series.$S, i64 %j
  %coefficient = load $T, ptr %coefficient.at
  %raised = fmul $T %horner, %u
  %horner.next = fadd $T %raised, %coefficient
  %j.next = add i64 %j, 1
  %more.terms = icmp ult i64 %j.next, $DEGREE
  br i1 %more.terms, label %series, label %tail
tail:
  %ratio = fmul $T %offset, $(1 / (root + shift))
  %gap = fmul $T %ratio, %u
  %small = fmul $T %gap, %horner.next
  br label %recurrence
recurrence:
  %left = phi i64 [ $SHIFT, %tail ], [ %k, %recurrence ]
  %sum = phi $T [ %small, %tail ], [ %sum.next, %recurrence ]
  %k = sub i64 %left, 1
  %k.real = sitofp i64 %k to $T
  %weight.at = getelementptr $T, ptr @ad.digamma_weights.$S, i64 %k
  %weight = load $T, ptr %weight.at
  %point = fadd $T %x, %k.real
  %weighted = fmul $T %offset, %weight
  %term = fdiv $T %weighted, %point
  %sum.next = fadd $T %sum, %term
  %more.steps = icmp ne i64 %k, 0
  br i1 %more.steps, label %recurrence, label %done
done:
  %logarithm = call $T @log1p$LIBM($T %ratio)
  %total = fadd $T %sum.next, %logarithm
  %infinite = fcmp oeq $T %x, $(infinity)
  %result = select i1 %infinite, $T %x, $T %total
  ret $T %result
}

; The nth derivative of digamma, for n > 0: -(-1)**n * n! * zeta(n + 1, x). For negative x, the sum that defines zeta
; is that over all integers, which is periodic in x, less the part that lies before x.
define linkonce_odr $T @ad.polygamma.$S($T %x, i32 %n) $PURE {
entry:
  br label %factorial
factorial:
  %k = phi i32 [ 1, %entry ], [ %k.next, %factorial ]
  %partial = phi $T [ $(-1), %entry ], [ %factor, %factorial ]
  %minus.k = sub i32 0, %k
  %multiplier = sitofp i32 %minus.k to $T
  %factor = fmul $T %partial, %multiplier
  %k.next = add i32 %k, 1
  %more = icmp slt i32 %k, %n
  br i1 %more, label %factorial, label %choose
choose:
  %negative = fcmp olt $T %x, $(0)
  br i1 %negative, label %reflect, label %direct
direct:
  %zeta = call $T @ad.hurwitz_zeta.$S($T %x, i32 %n)
  %result = fmul $T %factor, %zeta
  ret $T %result
reflect:
  %even.power = trunc i32 %n to i1
  %parity = select i1 %even.power, $T $(1), $T $(-1)
  %whole = call $T @llvm.rint.$S($T %x)
  %part = fsub $T %x, %whole
  %near = call $T @llvm.fabs.$S($T %part)
  %far = fsub $T $(1), %near
  %mirrored = fsub $T $(1), %x
  %near.side = call $T @ad.hurwitz_zeta.$S($T %near, i32 %n)
  %far.side = call $T @ad.hurwitz_zeta.$S($T %far, i32 %n)
  %before = call $T @ad.hurwitz_zeta.$S($T %mirrored, i32 %n)
  %far.signed = fmul $T %parity, %far.side
  %both.sides = fadd $T %near.side, %far.signed
  %flipped = fcmp olt $T %part, $(0)
  %orientation = select i1 %flipped, $T %parity, $T $(1)
  %periodic = fmul $T %orientation, %both.sides
  %before.signed = fmul $T %parity, %before
  %difference = fsub $T %periodic, %before.signed
  %reflected = fmul $T %factor, %difference
  ret $T %reflected
}

; The sum of (x + k) ** -(n + 1) over k >= 0, for x >= 0: Euler and Maclaurin's formula for the tail, then the first
; terms, smallest first.
define linkonce_odr $T @ad.hurwitz_zeta.$S($T %x, i32 %n) $PURE {
entry:
  %count = add i32 %n, $SHIFT
  %count.real = sitofp i32 %count to $T
  %order = sitofp i32 %n to $T
  %minus.order = fneg $T %order
  %exponent = fsub $T %minus.order, $(1)
  %t = fadd $T %x, %count.real
  %t.square = fmul $T %t, %t
  br label %series
series:
  %terms.left = phi i64 [ $TERMS, %entry ], [ %j, %series ]
  %nested = phi $T [ $(0), %entry ], [ %nested.next, %series ]
  %j = sub i64 %terms.left, 1
  %twice.j = shl i64 %j, 1
  %twice.j.real = sitofp i64 %twice.j to $T
  %lower = fadd $T %order, %twice.j.real
  %upper = fadd $T %lower, $(1)
  %rising = fmul $T %lower, %upper
  %growth = fdiv $T %rising, %t.square
  %coefficient.at = getelementptr $T, ptr @ad.zeta_series.$S, i64 %j
  %coefficient = load $T, ptr %coefficient.at
  %inner = fadd $T %nested, %coefficient
  %nested.next = fmul $T %inner, %growth
  %more.terms = icmp ne i64 %j, 0
  br i1 %more.terms, label %series, label %tail
tail:
  %half.order = fmul $T %order, $(0.5)
  %end.term = fdiv $T %half.order, %t
  %corrections = fadd $T %nested.next, %end.term
  %bracket = fadd $T %corrections, $(1)
  %power = call $T @llvm.pow.$S($T %t, $T %minus.order)
  %integral = fdiv $T %power, %order
  %rest = fmul $T %integral, %bracket
  br label %head
head:
  %left = phi i32 [ %count, %tail ], [ %k, %head ]
  %sum = phi $T [ %rest, %tail ], [ %sum.next, %head ]
  %k = sub i32 %left, 1
  %k.real = sitofp i32 %k to $T
  %point = fadd $T %x, %k.real
  %term = call $T @llvm.pow.$S($T %point, $T %exponent)
  %sum.next = fadd $T %sum, %term
  %more.steps = icmp sgt i32 %k, 0
  br i1 %more.steps, label %head, label %done
done:
  ret $T %sum.next
}

declare $T @llvm.rint.$S($T)
declare $T @llvm.tan.$S($T)
declare $T @log1p$LIBM($T) $PURE
