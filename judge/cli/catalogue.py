"""The commands for finding one's way: list and learn."""

import json
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

import click

from judge.cli import options, terminal
from judge.errors import JudgeError
from judge.shell import command_line
from judge.text import printable

if TYPE_CHECKING:
    from judge.problem.catalogue import Entry, Track


@click.command("list")
@click.argument("words", nargs=-1)
@options.as_json
def list_problems(words: tuple[str, ...], as_json: bool) -> None:
    """List the bundled problems by track, or those that match WORDS."""
    from judge.problem.catalogue import tracks

    found, query = tracks(), " ".join(words)
    if query:
        from judge.problem.search import matches

        found = [
            track._replace(entries=entries)
            for track in found
            if (entries := [entry for entry in track.entries if matches(entry, query)])
        ]
    if as_json:
        print(json.dumps([each._asdict() for track in found for each in track.entries], indent=2))
    elif not found:
        raise JudgeError(f"No problem matches '{query}'. `judge list` shows them all.")
    else:
        click.echo("\n".join(_listing(found, is_detailed=bool(query))))


def _listing(tracks: "list[Track]", is_detailed: bool) -> Iterator[str]:
    column = max(len(entry.name) for track in tracks for entry in track.entries)
    for track in tracks:
        yield terminal.paint(printable(track.title), "heading")
        if is_detailed:
            yield from (_row(entry, column) for entry in track.entries)
        else:
            names = printable(", ".join(entry.name for entry in track.entries))
            yield textwrap.fill(
                names, terminal.width(), initial_indent="  ", subsequent_indent="  "
            )
    yield ""
    if not is_detailed:
        yield "For titles and levels, or to search: judge list WORD"
    yield "Next: judge learn TRACK, judge show PROBLEM, judge start PROBLEM"


def _row(entry: "Entry", column: int) -> str:
    return printable(f"  {entry.name:{column}}  {entry.difficulty:6}  {entry.title}")


@click.command()
@click.argument("words", metavar="TRACK", nargs=-1, required=True)
def learn(words: tuple[str, ...]) -> None:
    """Read a track's lesson. The start of its name is enough."""
    from judge.cli.markdown import print_markdown
    from judge.problem.catalogue import find_track, next_lesson, tracks
    from judge.problem.files import read_text

    track = find_track(" ".join(words))
    if not track.lesson:
        raise JudgeError(f"The track '{track.title}' has no lesson.")
    print_markdown(read_text(track.lesson), track.lesson.parent)
    column = max(len(entry.name) for entry in track.entries)
    click.echo("\n" + terminal.paint("Practise, in this order", "heading"))
    click.echo("\n".join(_row(entry, column) for entry in track.entries))
    click.echo("\nBegin with: " + command_line("judge", "show", track.entries[0].name))
    if following := next_lesson(track, tracks()):
        click.echo("Next lesson: " + command_line("judge", "learn", following.slug))
