; The overwritten operands are constants of the derivative, so their product alone is stored.
; test: reverse @f(p: inout f64[2], c: const f64[3], n: i64)
; expect: residuals = 1, tape allocations = 1
; run: p = [1.0, 1.0], c = [2.0, 3.0, 4.0], n = 2 -> result = 60.0, c = [4.0, 3.0, 4.0], grad p = [24.0, 36.0]
define double @f(ptr %p, ptr %c, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi double [ 0.0, %entry ], [ %sum, %loop ]
  %at = getelementptr double, ptr %p, i64 %i
  %x = load double, ptr %at
  %c1 = getelementptr double, ptr %c, i64 1
  %c2 = getelementptr double, ptr %c, i64 2
  %u = load volatile double, ptr %c
  %v = load volatile double, ptr %c1
  %w = load volatile double, ptr %c2
  %uv = fmul double %u, %v
  %uvw = fmul double %uv, %w
  %term = fmul double %x, %uvw
  %sum = fadd double %s, %term
  %grown = fadd double %u, 1.0
  store double %grown, ptr %c
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret double %sum
}
