<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="page_light">#FFF4EFE6</color>
    <color name="page_dark">#FF14161F</color>
    <color name="page">@color/page_light</color>
</resources>
