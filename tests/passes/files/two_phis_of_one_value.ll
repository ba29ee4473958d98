; Both phis trail the same value but start apart, so only one can share its column.
; test: reverse @f(a: f64, b: f64, p: inout f64[2], n: i64)
; run: a = 2.0, b = 3.0, p = [5.0, 7.0], n = 2 -> result = 1375.0, p = [0.0, 7.0], grad a = 75.0, grad b = 50.0, grad p = [550.0, 350.0]
define double @f(double %a, double %b, ptr %p, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi double [ 0.0, %entry ], [ %sum, %loop ]
  %u = phi double [ %a, %entry ], [ %x, %loop ]
  %v = phi double [ %b, %entry ], [ %x, %loop ]
  %at = getelementptr double, ptr %p, i64 %i
  %x = load double, ptr %at
  %ux = fmul double %u, %x
  %vx = fmul double %v, %x
  %term = fmul double %ux, %vx
  %sum = fadd double %s, %term
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  store double 0.0, ptr %p
  ret double %sum
}
