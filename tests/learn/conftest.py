import pytest

from alapp.jobs.blas import one_blas_thread


@pytest.fixture(autouse=True)
def single_threaded():
    """On matrices this small, BLAS threads mostly wait for each other."""
    with one_blas_thread():
        yield
