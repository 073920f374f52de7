import pytest

from tests.feedback import problems


@pytest.fixture(scope="session")
def layer(tmp_path_factory):
    return problems.layer_problem(tmp_path_factory.mktemp("problems") / "layer")


@pytest.fixture(scope="session")
def unit(tmp_path_factory):
    return problems.unit_problem(tmp_path_factory.mktemp("problems") / "unit")


@pytest.fixture(
    scope="session",
    params=[("array[float64]", "array[float64]"), ("list[list[float]]", "list[float]")],
    ids=["arrays", "lists"],
)
def variance(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("problems") / "variance"
    return problems.variance_problem(folder, *request.param)
