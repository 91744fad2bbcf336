from builder.checks.conftest import (  # noqa: F401 (fixtures)
    no_documents,
    sample,
    scratch_folder,
    shared_cache,
)
