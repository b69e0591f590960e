"""What both games need to read Chinese as it is printed on cards."""
