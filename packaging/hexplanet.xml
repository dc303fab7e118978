<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-hexplanet">
    <comment>hexplanet planet</comment>
    <icon name="hexplanet"/>
    <glob pattern="*.planet"/>
  </mime-type>
</mime-info>
