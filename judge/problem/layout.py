"""The files of a problem folder."""

SPEC = "problem.toml"
STATEMENT = "statement.md"
THEORY = "theory.md"
REFERENCE = "reference.py"
STARTER = "starter.py"
DRIVER = "driver.py"
CHECKER = "check.py"
GENERATOR = "generate.py"
SAMPLES = "cases/samples.json"
HIDDEN = "cases/hidden.json.gz"
PROBES = "cases/probes.json.gz"
RECIPES = "cases/recipes.json.gz"

# All that judging reads, where a problem has it.
JUDGED = (SPEC, SAMPLES, HIDDEN, PROBES, RECIPES, DRIVER, CHECKER)
# What a student's copy may hold.
PUBLIC = (SPEC, STATEMENT, THEORY, SAMPLES, PROBES, RECIPES, DRIVER, CHECKER)
