import ctypes
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from ctypes import byref, c_int32, c_int64, c_void_p

import llvmlite.binding as binding
import pytest

from ad_ir._diagnostics import InternalError
from ad_ir.ir.primitives import FAILURE_MESSAGES, Failure
from ad_ir.targets import cpu

PRIMITIVES = """
declare ptr @ad.allocate(i64)
declare void @ad.defer(ptr, ptr)
declare ptr @ad.keep()
declare void @ad.drop(ptr)
declare void @ad.fail(i32)
"""

ONE_BLOCK = """
define ptr @f(ptr %failure, i64 %size) {
  %block = call ptr @ad.allocate(i64 %size)
  ret ptr %block
}
"""

# Level n stores n in a block of that size, recurses, and reads it back: the result is n (n + 1) / 2.
RECURSIVE = """
define i64 @f(ptr %failure, i64 %n, i64 %size) {
entry:
  %bottom = icmp eq i64 %n, 0
  br i1 %bottom, label %done, label %deeper
deeper:
  %block = call ptr @ad.allocate(i64 %size)
  store volatile i64 %n, ptr %block
  %less = sub i64 %n, 1
  %rest = call i64 @f(ptr %failure, i64 %less, i64 %size)
  %own = load volatile i64, ptr %block
  %sum = add i64 %own, %rest
  br label %done
done:
  %result = phi i64 [ 0, %entry ], [ %sum, %deeper ]
  ret i64 %result
}
"""

# Each deferred call appends a digit to the log.
LOGGING = """
define void @append_1(ptr %log) {
  call void @append(ptr %log, i64 1)
  ret void
}
define void @append_2(ptr %log) {
  call void @append(ptr %log, i64 2)
  ret void
}
define void @append(ptr %log, i64 %digit) {
  %old = load i64, ptr %log
  %shifted = mul i64 %old, 10
  %new = add i64 %shifted, %digit
  store i64 %new, ptr %log
  ret void
}
"""

FAILING = """
declare i32 @personality(...)
define noundef nonnull ptr @inner(ptr %log) noinline {
  call void @ad.defer(ptr @append_1, ptr %log)
  %tape = call ptr @ad.keep()
  call void @ad.fail(i32 2)
  unreachable
}
define i64 @f(ptr %failure, ptr %log) {
  %ignored = call noundef nonnull ptr @inner(ptr %log)
  call void @append_2(ptr %log)
  ret i64 7
}
"""


class Program:
    """Functions whose parameters and results are all words."""

    def __init__(self, ir, exported=("f",), **options):
        self.module = cpu.compile_module(PRIMITIVES + ir, exported=exported, failure_slot=0, **options)
        self.module.verify()
        self.loaded = cpu.load(self.module)

    def call(self, *arguments, name="f"):
        """The result and the failure."""
        failure = c_int32()
        function = ctypes.CFUNCTYPE(c_int64)(self.loaded.address(name))
        words = [c_int64(item) if isinstance(item, int) else byref(item) for item in arguments]
        return function(byref(failure), *words), failure.value


@pytest.fixture(scope="module")
def one_block():
    return Program(ONE_BLOCK)


@pytest.fixture(scope="module")
def recursive():
    return Program(RECURSIVE)


@pytest.mark.parametrize("size", [8, 1000, 100_000])
def test_blocks_stay_put_as_the_arena_grows(recursive, size):
    assert recursive.call(2000, size) == (2000 * 2001 // 2, 0)


def test_unoptimised_code_works_too():
    assert Program(RECURSIVE, level=0).call(100, 8) == (5050, 0)


def test_threads_have_arenas_of_their_own(recursive):
    depths = [3000 + index % 50 for index in range(400)]
    with ThreadPoolExecutor(24) as threads:
        results = list(threads.map(lambda depth: recursive.call(depth, 64), depths))
    assert results == [(depth * (depth + 1) // 2, 0) for depth in depths]


@pytest.mark.parametrize(("size", "alignment"), [(0, 16), (1, 16), (255, 16), (256, 64), (10**6, 64)])
def test_alignment_after_an_odd_block(size, alignment):
    program = Program("""
        define ptr @f(ptr %failure, i64 %size) {
          %odd = call ptr @ad.allocate(i64 3)
          store volatile i8 0, ptr %odd
          %block = call ptr @ad.allocate(i64 %size)
          ret ptr %block
        }""")
    address, failure = program.call(size)
    assert address and not failure
    assert address % alignment == 0


@pytest.mark.parametrize("size", [-1, -8, -(2**63), 2**63 - 1, 2**60, 2**50])
def test_impossible_sizes_fail_and_leave_the_arena_usable(one_block, size):
    assert one_block.call(size) == (0, Failure.OUT_OF_MEMORY)
    address, failure = one_block.call(64)
    assert address and not failure


def test_poison_sets_every_bit():
    ir = """
        define i64 @f(ptr %failure) {
          %block = call ptr @ad.allocate(i64 8)
          %fresh = load i64, ptr %block
          store volatile i64 5, ptr %block
          ret i64 %fresh
        }"""
    program = Program(ir, poison=True)
    assert [program.call(), program.call()] == [(-1, 0), (-1, 0)]


@pytest.fixture(scope="module")
def counted():
    """RECURSIVE, and the sizes of the chunks that it has obtained and not freed, and of all that it has obtained."""
    libc, live, obtained = ctypes.CDLL(None), {}, []
    libc.malloc.restype, libc.malloc.argtypes, libc.free.argtypes = c_void_p, [c_int64], [c_void_p]

    @ctypes.CFUNCTYPE(c_void_p, c_int64)
    def malloc(size):
        address = libc.malloc(size)
        live[address] = size
        obtained.append(size)
        return address

    @ctypes.CFUNCTYPE(None, c_void_p)
    def free(address):
        del live[address]
        libc.free(address)

    program = Program(RECURSIVE)
    for name, spy in (("malloc", malloc), ("free", free)):
        program.module.get_function(name).name = f"counted_{name}"
        binding.add_symbol(f"counted_{name}", ctypes.cast(spy, c_void_p).value)
    program.loaded = cpu.load(program.module)
    yield program, live, obtained


def test_a_repeated_call_does_not_malloc(counted):
    program, _, obtained = counted
    program.call(1000, 5000)
    first = len(obtained)
    program.call(1000, 5000)
    assert len(obtained) == first > 1


def test_a_large_arena_is_given_back(counted):
    program, live, obtained = counted
    assert program.call(30, 10 * 2**20) == (465, 0)
    assert sum(obtained) > 300 * 2**20
    assert sum(live.values()) < 65 * 2**20


def test_a_kept_tape_outlives_its_call_and_defers_until_dropped():
    ir = """
        define ptr @f(ptr %failure, ptr %log, i64 %value) {
          %record = call ptr @ad.allocate(i64 16)
          call void @ad.defer(ptr @append_1, ptr %log)
          call void @ad.defer(ptr @append_2, ptr %log)
          %tape = call ptr @ad.keep()
          %value.at = getelementptr i8, ptr %record, i64 8
          store ptr %tape, ptr %record
          store i64 %value, ptr %value.at
          ret ptr %record
        }
        define i64 @drop(ptr %failure, ptr %record) {
          %value.at = getelementptr i8, ptr %record, i64 8
          %value = load i64, ptr %value.at
          %tape = load ptr, ptr %record
          call void @ad.drop(ptr %tape)
          ret i64 %value
        }"""
    program, logs = Program(LOGGING + ir, exported=("f", "drop")), [c_int64() for _ in range(40)]
    records = [program.call(log, index)[0] for index, log in enumerate(logs)]
    assert {log.value for log in logs} == {0}
    assert [program.call(record, name="drop")[0] for record in records] == list(range(40))
    assert {log.value for log in logs} == {21}


@pytest.mark.parametrize("level", [0, 3])
def test_a_failure_unwinds_and_releases_the_tape(level):
    log = c_int64()
    assert Program(LOGGING + FAILING, level=level).call(log) == (0, Failure.FLOAT_BITS_ALTERED)
    assert log.value == 1


def test_a_failure_unwinds_through_an_invoke():
    program = Program("""
        define i32 @personality(...) {
          ret i32 0
        }
        define ptr @inner(i64 %size) {
          %block = call ptr @ad.allocate(i64 %size)
          store volatile i8 0, ptr %block
          ret ptr %block
        }
        define i64 @f(ptr %failure, i64 %size) personality ptr @personality {
        entry:
          %first = call ptr @ad.allocate(i64 8)
          %block = invoke ptr @inner(i64 %size) to label %done unwind label %caught
        caught:
          %code = phi i64 [ 9, %entry ]
          %exception = landingpad { ptr, i32 } cleanup
          br label %done
        done:
          %result = phi i64 [ 7, %entry ], [ %code, %caught ]
          ret i64 %result
        }""")
    assert [program.call(8), program.call(-8)] == [(7, 0), (0, Failure.OUT_OF_MEMORY)]


def test_with_no_slot_a_failure_aborts_with_its_message():
    script = f"""
import ctypes, resource
from ad_ir.targets import cpu
resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
loaded = cpu.load(cpu.compile_module({PRIMITIVES + ONE_BLOCK!r}, exported=["f"]))
ctypes.CFUNCTYPE(None, ctypes.c_void_p, ctypes.c_int64)(loaded.address("f"))(None, -1)
"""
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert ended.returncode == -signal.SIGABRT
    assert ended.stderr == f"ad-ir: {FAILURE_MESSAGES[Failure.OUT_OF_MEMORY]}\n"


def test_a_function_that_needs_no_tape_opens_no_arena():
    assert "ad.arena" not in str(Program("define i64 @f(ptr %failure) {\n ret i64 1\n}").module)


def test_fresh_blocks_need_no_overlap_check_and_no_call():
    ir = """
        define ptr @f(ptr %failure, ptr %x, i64 %n) {
        entry:
          %bytes = shl i64 %n, 3
          %tape = call ptr @ad.allocate(i64 %bytes)
          br label %loop
        loop:
          %i = phi i64 [ 0, %entry ], [ %next, %loop ]
          %from = getelementptr inbounds double, ptr %x, i64 %i
          %to = getelementptr inbounds double, ptr %tape, i64 %i
          %value = load double, ptr %from
          %square = fmul double %value, %value
          store double %square, ptr %to
          %next = add nuw nsw i64 %i, 1
          %more = icmp slt i64 %next, %n
          br i1 %more, label %loop, label %done
        done:
          ret ptr %tape
        }"""
    text = str(Program(ir).module)
    assert "x double>" in text
    assert "memcheck" not in text
    assert "@ad.arena.allocate" not in text


def test_a_function_that_needs_the_tape_cannot_be_called_indirectly():
    with pytest.raises(InternalError, match="takes the address of @f"):
        Program(ONE_BLOCK + "define ptr @g() {\n ret ptr @f\n}", exported=["g"])
