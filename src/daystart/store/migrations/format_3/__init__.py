"""The steps from format 2 to format 3. None may import code that later changes."""
