"""What runs inside the sandbox. It imports nothing else of ours.

    host  <-- stdin, stdout -->  supervisor  <-- socket -->  child (the student's code)
                                      `-- starts -->  zygote  -- forks --^

What it guarantees, and how:

- Only a correct answer passes. Expected values never come here. The child is not trusted with
  anything: forging a reply is just another way to return a value.
- A child inherits no secret. The supervisor holds sources and cases, but never forks a child.
  Children are forked from a zygote, a separately started interpreter that is sent no data at all.
- A child leaves nothing behind. Before it is sent a source it has limited its memory and loaded a
  seccomp allowlist with no way to write a file, make a socket, process, thread or IPC object,
  signal or trace anyone, or raise a limit. Landlock narrows its reads to the libraries.
- Hidden stays hidden. Batches go in lockstep, and a child that has been sent a hidden one is never
  sent a visible one. Of a hidden call, only the status and the value are kept.
- Limits hold. Time is measured from outside the child, and every read from it is bounded.
- A fault of ours is never the student's, nor the reverse. The child reports that it is confined
  before it has the source; any failure up to then ends the supervisor, and none after that does.
- Nothing outlives the judge. When stdin closes the supervisor exits, its zygotes follow, and the
  kernel kills their children.
"""
