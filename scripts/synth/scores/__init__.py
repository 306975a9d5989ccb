"""The music, one piece a file. synth/notation.py explains how to read it."""
