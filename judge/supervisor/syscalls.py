"""The system calls that a submission may make. All others fail with "not permitted"."""

import errno
import mmap
import os

try:
    import seccomp  # Debian's binding, in the image
except ImportError:
    import pyseccomp as seccomp  # the same interface, from the package index

_ALWAYS = {
    "descriptors it holds": "read readv pread64 write writev lseek close dup dup2 dup3",
    "finding modules": "stat lstat fstat newfstatat statx getdents64 getcwd",
    "its own memory": "brk munmap mremap mprotect",
    "time": "gettimeofday time times getrusage",
    "waiting": "nanosleep select pselect6 poll ppoll pause sched_yield",
    "its own signals": "rt_sigaction rt_sigprocmask rt_sigreturn sigaltstack alarm setitimer",
    "who it is": "getpid gettid getuid geteuid getgid getegid getrlimit uname",
    "the rest": "getrandom restart_syscall exit exit_group",
}
_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC | os.O_APPEND
_NAMED_CLOCKS = 16
_FUTEX_PRIVATE_FLAG = 128
_F_DUPFD, _F_GETFD, _F_SETFD, _F_GETFL, _F_DUPFD_CLOEXEC = 0, 1, 2, 3, 1030


def compile_filter() -> bytes:
    """The allowlist as a BPF program, made once so that each child only has to load it."""
    rules = seccomp.SyscallFilter(seccomp.ERRNO(errno.EPERM))

    def allow(name: str, *conditions: object) -> None:
        rules.add_rule(seccomp.ALLOW, name, *conditions)

    def equals(position: int, value: int) -> object:
        return seccomp.Arg(position, seccomp.EQ, value)

    def masked(position: int, mask: int, value: int) -> object:
        return seccomp.Arg(position, seccomp.MASKED_EQ, mask, value)

    for name in " ".join(_ALWAYS.values()).split():
        allow(name)
    for name in ("clock_gettime", "clock_getres", "clock_nanosleep"):
        allow(name, seccomp.Arg(0, seccomp.LT, _NAMED_CLOCKS))  # not other processes' CPU clocks
    allow("openat", masked(2, _WRITING, 0))
    allow("open", masked(1, _WRITING, 0))
    # Shared memory stays allocated after most of it is unmapped, which would dodge the limit.
    allow("mmap", masked(3, mmap.MAP_SHARED, 0))
    allow("madvise", equals(2, mmap.MADV_DONTNEED))
    allow("madvise", equals(2, mmap.MADV_HUGEPAGE))
    allow("futex", masked(1, _FUTEX_PRIVATE_FLAG, _FUTEX_PRIVATE_FLAG))
    allow("prlimit64", equals(0, 0), equals(2, 0))  # reading its own limits
    allow("sched_getaffinity", equals(0, 0))
    # Other commands take locks, or have the kernel signal a process of the caller's choice.
    for command in (_F_DUPFD, _F_GETFD, _F_SETFD, _F_GETFL, _F_DUPFD_CLOEXEC):
        allow("fcntl", equals(1, command))
    rules.add_rule(seccomp.ERRNO(errno.ENOTTY), "ioctl")  # the error that Python copes with

    reading, writing = os.pipe()  # the program is about a kilobyte, so this cannot fill
    with open(writing, "wb") as sink:
        rules.export_bpf(sink)
    with open(reading, "rb") as source:
        return source.read()
