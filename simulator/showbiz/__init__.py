"""The rules of 你頂我搞. docs/showbiz-order-of-play.md fixes their order."""
