; What blas.ll needs of complex elements.

; vector[index * step], conjugated if the op says so.
define linkonce_odr $E @ad.blas.element.$K(i8 %op, ptr %vector, i64 %index, i64 %step) alwaysinline {
  %offset = mul nsw i64 %index, %step
  %at = getelementptr $E, ptr %vector, i64 %offset
  %x = load $E, ptr %at
  %im = extractvalue $E %x, 1
  %negated = fneg $T %im
  %conjugates = icmp ugt i8 %op, 1
  %chosen = select i1 %conjugates, $T %negated, $T %im
  %result = insertvalue $E %x, $T %chosen, 1
  ret $E %result
}

define linkonce_odr $E @ad.blas.add.$K($E %x, $E %y) alwaysinline {
  %x.re = extractvalue $E %x, 0
  %x.im = extractvalue $E %x, 1
  %y.re = extractvalue $E %y, 0
  %y.im = extractvalue $E %y, 1
  %re = fadd $T %x.re, %y.re
  %im = fadd $T %x.im, %y.im
  %half = insertvalue $E poison, $T %re, 0
  %sum = insertvalue $E %half, $T %im, 1
  ret $E %sum
}

; Zero where either factor is: with beta = 0, the output need not hold numbers.
define linkonce_odr $E @ad.blas.multiply.$K($E %x, $E %y) alwaysinline {
  %x.re = extractvalue $E %x, 0
  %x.im = extractvalue $E %x, 1
  %y.re = extractvalue $E %y, 0
  %y.im = extractvalue $E %y, 1
  %re.re = call $T @ad.product.$S($T %x.re, $T %y.re)
  %im.im = call $T @ad.product.$S($T %x.im, $T %y.im)
  %re.im = call $T @ad.product.$S($T %x.re, $T %y.im)
  %im.re = call $T @ad.product.$S($T %x.im, $T %y.re)
  %re = fsub $T %re.re, %im.im
  %im = fadd $T %re.im, %im.re
  %half = insertvalue $E poison, $T %re, 0
  %product = insertvalue $E %half, $T %im, 1
  ret $E %product
}

define linkonce_odr $T @ad.blas.squared_size.$K($E %x) alwaysinline {
  %re = extractvalue $E %x, 0
  %im = extractvalue $E %x, 1
  %re.square = fmul $T %re, %re
  %im.square = fmul $T %im, %im
  %sum = fadd $T %re.square, %im.square
  ret $T %sum
}

; Whether x is that real number, and the compiler knows it.
define linkonce_odr i1 @ad.blas.is_constant.$K($E %x, $T %value) alwaysinline {
  %re = extractvalue $E %x, 0
  %im = extractvalue $E %x, 1
  %re.known = call i1 @llvm.is.constant.$S($T %re)
  %im.known = call i1 @llvm.is.constant.$S($T %im)
  %re.equal = fcmp oeq $T %re, %value
  %im.equal = fcmp oeq $T %im, 0.0
  %known = and i1 %re.known, %im.known
  %equal = and i1 %re.equal, %im.equal
  %both = and i1 %known, %equal
  ret i1 %both
}

; The matrix itself, or a conjugated copy if the op only conjugates.
define linkonce_odr ptr @ad.blas.acquire.$K(i8 %op, ptr %matrix, i64 %bytes) {
entry:
  %only.conjugates = icmp eq i8 %op, 2
  br i1 %only.conjugates, label %allocate, label %itself
itself:
  ret ptr %matrix
allocate:
  %count = udiv i64 %bytes, $BYTES
  %copy = call ptr @malloc(i64 %bytes)
  %failed = icmp eq ptr %copy, null
  br i1 %failed, label %fail, label %conjugate
fail:
  call void @ad.fail(i32 $OUT_OF_MEMORY)
  unreachable
conjugate:
  %i = phi i64 [ 0, %allocate ], [ %i.next, %conjugate ]
  %x = call $E @ad.blas.element.$K(i8 2, ptr %matrix, i64 %i, i64 1)
  %at = getelementptr $E, ptr %copy, i64 %i
  store $E %x, ptr %at
  %i.next = add nuw i64 %i, 1
  %more = icmp ult i64 %i.next, %count
  br i1 %more, label %conjugate, label %done
done:
  ret ptr %copy
}

define linkonce_odr void @ad.blas.release.$K(ptr %acquired, ptr %matrix) alwaysinline {
  %itself = icmp eq ptr %acquired, %matrix
  %copy = select i1 %itself, ptr null, ptr %acquired
  call void @free(ptr %copy)
  ret void
}
