"""A small synthesiser, and every score and sound of the game. docs/sound.md is the manual."""
