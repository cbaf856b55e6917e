hint-occupied = A machine stands there. Move it or remove it first.
hint-setup-machine = Tap again to turn it. Drag its middle to move it.
