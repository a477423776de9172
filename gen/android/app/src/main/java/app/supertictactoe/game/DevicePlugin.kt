package app.supertictactoe.game

import android.app.Activity
import android.content.ClipboardManager
import android.graphics.drawable.ColorDrawable
import android.os.Vibrator
import androidx.activity.ComponentActivity
import androidx.activity.SystemBarStyle
import androidx.activity.enableEdgeToEdge
import androidx.core.app.ShareCompat
import androidx.core.content.FileProvider
import androidx.core.view.WindowCompat
import androidx.core.view.WindowInsetsCompat
import androidx.core.view.WindowInsetsControllerCompat
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin
import java.io.File

@InvokeArg
class SwitchArgs {
  var on: Boolean = false
}

@InvokeArg
class ShareArgs {
  var text: String = ""
  var picture: String? = null
}

/** The native end of src-tauri/src/platform/android.rs. */
@TauriPlugin
class DevicePlugin(private val activity: Activity) : Plugin(activity) {
  private var barsHidden = false

  @Command
  fun hasHaptics(invoke: Invoke) {
    invoke.resolveObject(activity.getSystemService(Vibrator::class.java)?.hasVibrator() == true)
  }

  @Command
  fun readClipboard(invoke: Invoke) {
    val clip = activity.getSystemService(ClipboardManager::class.java)?.primaryClip
    val text = clip?.getItemAt(0)?.coerceToText(activity)?.toString().orEmpty()
    // By way of UTF-8, since half of a surrogate pair would abort Tauri.
    invoke.resolveObject(String(text.toByteArray()))
  }

  @Command
  fun share(invoke: Invoke) {
    val args = invoke.parseArgs(ShareArgs::class.java)
    val sheet = ShareCompat.IntentBuilder(activity).setType("text/plain").setText(args.text)
    args.picture?.let {
      val uri = FileProvider.getUriForFile(activity, "${activity.packageName}.shared", File(it))
      sheet.setType("image/png").setStream(uri)
    }
    sheet.startChooser()
    invoke.resolve()
  }

  @Command
  fun isFullscreen(invoke: Invoke) {
    invoke.resolveObject(barsHidden)
  }

  @Command
  fun setFullscreen(invoke: Invoke) {
    val on = invoke.parseArgs(SwitchArgs::class.java).on
    activity.runOnUiThread {
      val bars = WindowCompat.getInsetsController(activity.window, activity.window.decorView)
      bars.systemBarsBehavior = WindowInsetsControllerCompat.BEHAVIOR_SHOW_TRANSIENT_BARS_BY_SWIPE
      val both = WindowInsetsCompat.Type.systemBars()
      if (on) bars.hide(both) else bars.show(both)
      barsHidden = on
      invoke.resolve()
    }
  }

  @Command
  fun setDark(invoke: Invoke) {
    val on = invoke.parseArgs(SwitchArgs::class.java).on
    val light = activity.getColor(R.color.page_light)
    val dark = activity.getColor(R.color.page_dark)
    activity.runOnUiThread {
      val style = if (on) SystemBarStyle.dark(dark) else SystemBarStyle.light(light, dark)
      (activity as ComponentActivity).enableEdgeToEdge(style, style)
      activity.window.setBackgroundDrawable(ColorDrawable(if (on) dark else light))
      invoke.resolve()
    }
  }
}
