"""The rules of 因为有你在, a file for each phase. Labels such as A1 and D3 number the rules."""
