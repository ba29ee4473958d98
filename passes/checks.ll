; For transpose/checks.py. A template: see helpers.py.

; How many floats of type T in so many bytes are NaN or infinite.
define linkonce_odr i64 @ad.count_not_finite.$S(ptr %floats, i64 %bytes) noinline {
entry:
  %end = getelementptr i8, ptr %floats, i64 %bytes
  br label %test
test:
  %at = phi ptr [ %floats, %entry ], [ %next, %each ]
  %count = phi i64 [ 0, %entry ], [ %more, %each ]
  %next = getelementptr $T, ptr %at, i64 1
  %fits = icmp ule ptr %next, %end
  br i1 %fits, label %each, label %done
each:
  %x = load volatile $T, ptr %at, align 1
  %is.bad = call i1 @llvm.is.fpclass.$S($T %x, i32 519)
  %one = zext i1 %is.bad to i64
  %more = add i64 %count, %one
  br label %test
done:
  ret i64 %count
}
