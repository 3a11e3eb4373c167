<?xml version="1.0" encoding="utf-8"?>
<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
    <background android:drawable="@drawable/launcher_water" />
    <foreground android:drawable="@drawable/launcher_mascot" />
    <monochrome android:drawable="@drawable/launcher_stencil" />
</adaptive-icon>
