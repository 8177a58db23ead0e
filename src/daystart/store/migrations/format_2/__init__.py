"""The steps from format 1 to format 2. None may import code that later changes."""
