# Model-made translations.
hint-occupied = 那一格有機器，請先移位或移除。
hint-setup-machine = 再點一下可以旋轉，拖曳中央可以移位。
