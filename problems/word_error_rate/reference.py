def edit_distance(reference: list[str], hypothesis: list[str]) -> int:
    above = list(range(len(hypothesis) + 1))
    for i, said in enumerate(reference, start=1):
        row = [i]
        for j, written in enumerate(hypothesis):
            row.append(min(above[j] + (said != written), above[j + 1] + 1, row[j] + 1))
        above = row
    return above[-1]


def word_error_rate(references: list[list[str]], hypotheses: list[list[str]]) -> float:
    errors = sum(map(edit_distance, references, hypotheses))
    return errors / sum(map(len, references))
