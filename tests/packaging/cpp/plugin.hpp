#pragma once

/// Runs a small world, and says whether it did what it should.
bool plugin_works();
