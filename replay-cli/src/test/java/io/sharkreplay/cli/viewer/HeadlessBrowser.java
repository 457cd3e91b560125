package io.sharkreplay.cli.viewer;

import io.sharkreplay.testing.Tools;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;
import org.openqa.selenium.firefox.FirefoxDriver;
import org.openqa.selenium.firefox.FirefoxOptions;
import org.openqa.selenium.firefox.GeckoDriverService;
import org.openqa.selenium.remote.RemoteWebDriver;

/** One of the system's browsers. With both of its programs named, Selenium downloads nothing. */
final class HeadlessBrowser implements AutoCloseable {
    /** Selenium warns that it has no DevTools bindings, which these tests do not use. */
    private static final Logger SELENIUM = Logger.getLogger("org.openqa.selenium");

    final Path downloads;
    final RemoteWebDriver driver;

    private HeadlessBrowser(Function<Path, RemoteWebDriver> start) {
        SELENIUM.setLevel(Level.SEVERE);
        try {
            downloads = Files.createTempDirectory("shark-downloads-");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        driver = start.apply(downloads);
    }

    static HeadlessBrowser chromium() {
        ChromeOptions options = new ChromeOptions()
                .setBinary(Tools.require("chromium", "chromium-browser", "google-chrome")
                        .toFile())
                .addArguments(
                        "--headless",
                        "--disable-gpu",
                        "--disable-quic",
                        "--no-first-run",
                        "--disable-background-networking",
                        "--disable-component-update",
                        "--disable-sync",
                        "--window-size=1400,1000");
        if (System.getProperty("user.name").equals("root")) {
            options.addArguments("--no-sandbox");
        }
        options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL", "performance", "ALL"));
        ChromeDriverService service = new ChromeDriverService.Builder()
                .usingDriverExecutable(Tools.require("chromedriver").toFile())
                .build();
        return new HeadlessBrowser(folder -> new ChromeDriver(
                service,
                options.setExperimentalOption("prefs", Map.of("download.default_directory", folder.toString()))));
    }

    static HeadlessBrowser firefox() {
        FirefoxOptions options = new FirefoxOptions()
                .setBinary(Tools.require("firefox-esr", "firefox"))
                .addArguments("--headless", "--width=1400", "--height=1000")
                .addPreference("browser.download.alwaysOpenPanel", false)
                .addPreference("browser.download.folderList", 2);
        GeckoDriverService service = new GeckoDriverService.Builder()
                .usingDriverExecutable(Tools.require("geckodriver").toFile())
                .build();
        return new HeadlessBrowser(
                folder -> new FirefoxDriver(service, options.addPreference("browser.download.dir", folder.toString())));
    }

    @Override
    public void close() throws IOException {
        driver.quit();
        try (Stream<Path> files = Files.list(downloads)) {
            for (Path file : files.toList()) {
                Files.delete(file);
            }
        }
        Files.delete(downloads);
    }
}
