import pytest

pytest.register_assert_rewrite("tests.release.support")


@pytest.fixture
def project(tmp_path):
    from tests.release.support import furnish

    return furnish(tmp_path)
