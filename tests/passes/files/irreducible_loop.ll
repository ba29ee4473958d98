; A cycle with two ways in, as a goto makes.
; test: reverse @f(a: f64, n: i64)
; run: a = 2.0, n = 0 -> result = 50.0, grad a = 105.0
; run: a = 4.0, n = 1 -> result = 100.0, grad a = 65.0
define double @f(double %a, i64 %n) {
entry:
  %skip = icmp ne i64 %n, 0
  br i1 %skip, label %increment, label %multiply
multiply:
  %x = phi double [ %a, %entry ], [ %z, %increment ]
  %y = fmul double %x, %x
  %more = fcmp olt double %y, 20.0
  br i1 %more, label %increment, label %done
increment:
  %w = phi double [ %a, %entry ], [ %y, %multiply ]
  %z = fadd double %w, 1.0
  br label %multiply
done:
  %r = fmul double %y, %a
  ret double %r
}
