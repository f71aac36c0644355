<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-keeperscreen">
    <comment>Keeper's Screen campaign</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="keeperscreen"/>
    <glob pattern="*.keeper"/>
  </mime-type>
</mime-info>
