import org.gradle.api.tasks.testing.logging.TestExceptionFormat
import org.jetbrains.kotlin.gradle.tasks.KotlinCompile

plugins {
    base
    alias(libs.plugins.kotlin.jvm) apply false
    alias(libs.plugins.compose) apply false
}

val repository: File = rootDir.parentFile.parentFile
val rustBuild: File = repository.resolve(providers.environmentVariable("CARGO_TARGET_DIR").getOrElse("target"))
val seed: String = providers.environmentVariable("DECKHAND_SEED").getOrElse("1")

subprojects {
    tasks.withType<KotlinCompile>().configureEach { compilerOptions.allWarningsAsErrors = project.name != "bindings" }
    tasks.withType<Test>().configureEach {
        val library = rustBuild.resolve("debug/${System.mapLibraryName("deckhand_ffi")}")
        val program = rustBuild.resolve("debug/deckhand")
        inputs.files(library, program)
        systemProperty("jna.library.path", library.parent)
        systemProperty("deckhand.program", program)
        systemProperty("deckhand.android", rootDir.parent)
        systemProperty("deckhand.seed", seed)
        providers.environmentVariable("DECKHAND_WALKS").orNull?.let { systemProperty("deckhand.walks", it) }
        doFirst { logger.lifecycle("The games are dealt from DECKHAND_SEED=$seed") }
        maxHeapSize = "1500m"
        jvmArgs("--enable-native-access=ALL-UNNAMED", "-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1")
        testLogging {
            events("passed", "skipped", "failed")
            exceptionFormat = TestExceptionFormat.FULL
        }
    }
}

val ktlint: Configuration = configurations.create("ktlint")

dependencies {
    ktlint(libs.ktlint) { attributes { attribute(Bundling.BUNDLING_ATTRIBUTE, objects.named(Bundling.SHADOWED)) } }
}

fun registerKtlint(name: String, vararg options: String) = tasks.register<JavaExec>(name) {
    classpath = ktlint
    mainClass = "com.pinterest.ktlint.Main"
    workingDir = rootDir.parentFile
    jvmArgs("-Xmx512m", "-XX:TieredStopAtLevel=1")
    args(*options, "--relative", "**/*.kt", "**/*.kts", "!**/build/**")
}

registerKtlint("format", "--format")

tasks.check { dependsOn("ktlint") }

registerKtlint("ktlint")
