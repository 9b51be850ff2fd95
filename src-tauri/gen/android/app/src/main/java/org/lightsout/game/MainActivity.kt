package org.lightsout.game

import android.content.res.Configuration
import android.os.Bundle
import android.view.View
import android.webkit.WebView
import androidx.activity.OnBackPressedCallback
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat
import kotlin.math.roundToInt

/** Fits the page to the phone: clear of the system bars, at its text size, with focus and Back. */
class MainActivity : TauriActivity() {
  private var page: WebView? = null

  /**
   * Takes the page back through its history, and leaves Back to the system when there is none.
   * Tauri does the same, but only in the first activity, and Android may replace that with another.
   */
  private val back = object : OnBackPressedCallback(false) {
    override fun handleOnBackPressed() {
      page?.goBack()
    }
  }

  override fun onCreate(savedInstanceState: Bundle?) {
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepClearOfSystemBars(findViewById(android.R.id.content))
    onBackPressedDispatcher.addCallback(this, back)
  }

  override fun onWebViewCreate(webView: WebView) {
    page = webView
    followFontScale(resources.configuration)
    // TalkBack announces the web view itself, which no app can turn off. With focus inside, it has
    // the page's focused tile to go on to.
    webView.importantForAccessibility = View.IMPORTANT_FOR_ACCESSIBILITY_YES
    webView.post { webView.requestFocus() }
  }

  override fun onWebViewHistoryChanged(webView: WebView) {
    super.onWebViewHistoryChanged(webView)
    back.isEnabled = webView.canGoBack()
  }

  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    followFontScale(newConfig)
    // The system may have turned dark or light, and its bars' icons with it.
    enableEdgeToEdge()
    window.setBackgroundDrawableResource(R.color.page)
  }

  private fun followFontScale(configuration: Configuration) {
    page?.settings?.textZoom = (configuration.fontScale * 100).roundToInt()
  }

  /** Many versions of the web view give CSS no safe-area insets, so its parent is padded instead. */
  private fun keepClearOfSystemBars(parent: View) {
    val covered = WindowInsetsCompat.Type.systemBars() or
      WindowInsetsCompat.Type.displayCutout() or
      WindowInsetsCompat.Type.ime()
    ViewCompat.setOnApplyWindowInsetsListener(parent) { view, insets ->
      val edges = insets.getInsets(covered)
      view.setPadding(edges.left, edges.top, edges.right, edges.bottom)
      // Passed on as zero, so that a web view which does read them does not pad a second time.
      insets.inset(edges.left, edges.top, edges.right, edges.bottom)
    }
  }
}
