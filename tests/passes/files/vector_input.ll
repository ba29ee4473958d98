; Input that is already vectorised.
; test: reverse @f(p: inout f64[2])
; run: p = [2.0, 3.0] -> result = 12.0, grad p = [6.0, 4.0]
define double @f(ptr %p) {
  %v = load <2 x double>, ptr %p, align 8
  %swapped = shufflevector <2 x double> %v, <2 x double> poison, <2 x i32> <i32 1, i32 0>
  %w = fmul <2 x double> %v, %swapped
  %r = call double @llvm.vector.reduce.fadd.v2f64(double 0.0, <2 x double> %w)
  ret double %r
}
