; With noalias, a write through one pointer leaves what the other addresses to be read again.
; test: reverse @f(p: inout f64[2], q: inout f64[1], n: i64)
; expect: tape allocations = 0
; run: p = [2.0, 3.0], q = [0.0], n = 2, seed q = [1.0] -> result = 13.0, q = [9.0], grad p = [4.0, 12.0]
define double @f(ptr %p, ptr noalias %q, i64 %n) {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %s = phi double [ 0.0, %entry ], [ %sum, %loop ]
  %at = getelementptr double, ptr %p, i64 %i
  %x = load double, ptr %at
  %square = fmul double %x, %x
  store double %square, ptr %q
  %sum = fadd double %s, %square
  %next = add nsw i64 %i, 1
  %more = icmp slt i64 %next, %n
  br i1 %more, label %loop, label %done
done:
  ret double %sum
}
