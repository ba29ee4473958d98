"""Times each step of `ad-opt` against the size of the function: `python benchmarks/compile_time.py`."""

import random
import subprocess
import sys

SIZES = (2500, 5000, 10_000, 20_000)
TERMS_PER_LOOP = 20


def function_of(size):
    """A chain of loops that each read one array, branch, and overwrite another."""
    rng, lines, total, block = random.Random(0), [], "0.0", "entry"
    while len(lines) < size:
        k = len(lines)
        lines += [f"br label %loop{k}", f"loop{k}:", f"%i{k} = phi i64 [ 0, %{block} ], [ %next{k}, %join{k} ]"]
        lines += [f"%s{k} = phi double [ {total}, %{block} ], [ %sum{k}, %join{k} ]"]
        lines += [f"%at{k} = getelementptr double, ptr %x, i64 %i{k}", f"%x{k} = load double, ptr %at{k}"]
        values = [f"%s{k}", f"%x{k}"]
        for term in range(TERMS_PER_LOOP):
            operation = rng.choice(["fadd", "fmul", "fsub"])
            lines.append(f"%v{k}.{term} = {operation} double {values[-1]}, {rng.choice(values[:-1])}")
            values.append(f"%v{k}.{term}")
        lines += [f"%test{k} = fcmp ogt double {values[-1]}, 0.0", f"br i1 %test{k}, label %then{k}, label %join{k}"]
        lines += [f"then{k}:", f"%sine{k} = call double @llvm.sin.f64(double {values[-1]})"]
        lines += [f"store double %sine{k}, ptr %at{k}", f"br label %join{k}", f"join{k}:"]
        lines += [f"%sum{k} = phi double [ %sine{k}, %then{k} ], [ {values[-1]}, %loop{k} ]"]
        lines += [f"%next{k} = add nsw i64 %i{k}, 1", f"%more{k} = icmp slt i64 %next{k}, %n"]
        lines += [f"br i1 %more{k}, label %loop{k}, label %done{k}", f"done{k}:"]
        total, block = f"%sum{k}", f"done{k}"
    return "\n".join(["define double @f(ptr %x, i64 %n) {", "entry:", *lines, f"ret double {total}", "}"])


def main():
    launch = "import sys; from ad_ir._commands.ad_opt import main; sys.exit(main())"
    for size in SIZES:
        print(f"{size} instructions", flush=True)
        command = [sys.executable, "-c", launch, "-", "--function", "f", "--time-passes"]
        subprocess.run(command, input=function_of(size), text=True, stdout=subprocess.DEVNULL, check=True)


if __name__ == "__main__":
    main()
